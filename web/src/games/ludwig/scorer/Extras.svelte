<!-- The Bonus cards and money that are scored beside the castle. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import BonusCard from '../panels/BonusCard.svelte';
  import { useBox } from '../tiles';
  import type { Drawing } from './drawing.svelte';

  const { drawing }: { drawing: Drawing } = $props();
  const { components } = useBox();
  const { file, score } = $derived(drawing.now!);
  const MOST_MONEY = 1e9;

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.reportValidity()) void drawing.setMoney(Number(input.value));
  }
</script>

<div class="extras">
  <label class="field">
    <span>{t('ludwig.scorer.money', { per: components.money.per_point })}</span>
    <input
      type="number"
      inputmode="numeric"
      min="0"
      max={MOST_MONEY}
      value={file.money}
      {onchange}
    />
  </label>
  <p class="soft">{t('ludwig.scorer.choose_cards')}</p>
  {#each components.bonus_cards as { id } (id)}
    <BonusCard
      held={score.bonus_cards?.find((held) => held.id === id) ?? { id }}
      aria-pressed={file.bonus_cards.includes(id)}
      onclick={() => drawing.toggleCard(id)}
    />
  {/each}
</div>

<style>
  .extras {
    display: grid;
    gap: 0.4rem;
    padding: var(--space-2);
  }
</style>
