<!-- The Bonus cards and money that are scored beside the castle. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import BonusCard from '../art/BonusCard.svelte';
  import { useTileSet } from '../model/tiles';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft } = $props();
  const { components } = useTileSet();
  const { file } = $derived(draft);
  const { score } = $derived(draft.now!);
  const cards = $derived('illegal' in score ? [] : score.bonus_cards);
  const money = $derived(file.money);
  const MOST_MONEY = 1e9;

  let field: HTMLInputElement;
  let valid = $state(true);

  // Each digit counts at once: on a phone, a tap on Save need not end the typing first.
  function oninput() {
    valid = field.validity.valid;
    if (valid) draft.setMoney(Number(field.value));
  }

  $effect(() => {
    if (Number(field.value) !== money) field.value = String(money);
    valid = true;
  });
</script>

<div class="cards">
  <label class="field">
    <span>{t('ludwig.scorer.money', { per: components.money.per_point })}</span>
    <input
      type="number"
      inputmode="numeric"
      min="0"
      max={MOST_MONEY}
      placeholder="0"
      aria-invalid={!valid}
      bind:this={field}
      {oninput}
    />
  </label>
  {#if !valid}
    <p class="fault" role="alert">{t('ludwig.scorer.bad_money', { most: MOST_MONEY, money })}</p>
  {/if}
  <p class="soft">{t('ludwig.scorer.choose_cards')}</p>
  {#each components.bonus_cards as { id } (id)}
    <BonusCard
      held={cards.find((held) => held.id === id) ?? { id }}
      aria-pressed={file.bonus_cards.includes(id)}
      onclick={() => draft.toggleCard(id)}
    />
  {/each}
</div>

<style>
  .cards {
    display: grid;
    gap: 0.4rem;
    padding: var(--space-2);
  }
</style>
