<!-- One player's part: their track, money and cards, and their castle by counts or by its tiles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import BonusCard from '../../art/BonusCard.svelte';
  import { useTileSet } from '../../model/tiles';
  import Count from './Count.svelte';
  import Goals from './Goals.svelte';
  import Layout from './Layout.svelte';
  import NumberField from './NumberField.svelte';
  import type { Sheet } from './sheet.svelte';
  import Slip from './Slip.svelte';
  import Warnings from './Warnings.svelte';

  const { sheet, seat }: { sheet: Sheet; seat: number } = $props();
  const { components } = useTileSet();
  const part = $derived(sheet.seat(seat));
  const scored = $derived(sheet.score.seats[seat]);
  const laidOut = $derived(part.laid_out ?? Boolean(part.tiles));
  const cards = $derived(part.bonus_cards ?? []);
  const lacksFavors = $derived(sheet.score.favors.length < sheet.score.favors_dealt);
  let choosing = $state(untrack(() => !cards.length));
</script>

<Slip title={t('ludwig.castle.of', { name: sheet.name(seat) })}>
  <label class="field">
    <span>{t('ludwig.sheet.field.name')}</span>
    <input
      maxlength="40"
      autocomplete="off"
      value={part.name ?? ''}
      oninput={({ currentTarget }) => sheet.set(seat, 'name', currentTarget.value || null)}
    />
  </label>
  <SegmentedControl
    legend={t('ludwig.sheet.field.laid_out')}
    items={[
      { value: false, label: t('ludwig.sheet.way.quick') },
      { value: true, label: t('ludwig.sheet.way.laid_out') },
    ]}
    value={laidOut}
    onchange={(value) => sheet.set(seat, 'laid_out', value)}
  />
  {#if laidOut}<Layout {sheet} {seat} />{/if}
  <div class="pair">
    <NumberField
      label={t('ludwig.sheet.field.track')}
      hint={t(laidOut ? 'ludwig.sheet.track_optional' : 'ludwig.sheet.track_hint')}
      value={part.track}
      least={-9999}
      most={9999}
      placeholder={scored.layout ? String(scored.layout.track) : undefined}
      onchange={(value) => sheet.set(seat, 'track', value)}
    />
    <NumberField
      label={t('ludwig.sheet.field.money')}
      hint={t('ludwig.sheet.money_hint', { per: components.money.per_point })}
      value={part.money}
      most={1e9}
      onchange={(value) => sheet.set(seat, 'money', value)}
    />
  </div>
</Slip>

<Slip title={t('ludwig.part.bonus_cards')} hint={t('ludwig.scorer.choose_cards')}>
  {#if choosing}
    <Goals
      goals={components.bonus_cards}
      chosen={cards}
      ontoggle={(id) => sheet.toggle(seat, 'bonus_cards', id)}
    />
  {:else}
    {#each cards as id (id)}
      <BonusCard held={scored.bonus_cards.find((held) => held.id === id) ?? { id }} />
    {/each}
  {/if}
  <button class="button" data-cards onclick={() => (choosing = !choosing)}>
    {t(choosing ? 'ludwig.sheet.cards_done' : 'ludwig.sheet.cards_change')}
  </button>
</Slip>

{#if !laidOut}
  <Slip title={t('ludwig.sheet.counts')} hint={t('ludwig.sheet.counts_hint')}>
    {#each scored.counts as count (count.key)}
      <Count
        {count}
        value={part.counts?.[count.key]}
        onchange={(value) => sheet.set(seat, `counts/${count.key}`, value)}
      />
    {/each}
    {#if lacksFavors}
      <p>{t('ludwig.sheet.counts_to_come')}</p>
    {:else if !scored.counts.length}
      <p>{t('ludwig.sheet.no_counts')}</p>
    {/if}
  </Slip>
{/if}
<Warnings {sheet} {seat} />

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
