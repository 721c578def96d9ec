<!-- A laid-out castle at a glance, and the points of its track that tiles cannot show. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { EMPTY } from '../file';
  import { castleInBrowser } from '../storage';
  import NumberField from './NumberField.svelte';
  import type { Sheet } from './sheet.svelte';

  const { sheet, seat }: { sheet: Sheet; seat: number } = $props();
  const part = $derived(sheet.seat(seat));
  const { layout } = $derived(sheet.score.seats[seat]);
  const made = castleInBrowser();

  function bring() {
    sheet.set(seat, 'tiles', made.tiles);
    if (made.bonus_cards.length) sheet.set(seat, 'bonus_cards', made.bonus_cards);
    if (made.money) sheet.set(seat, 'money', made.money);
  }
</script>

<div class="layout">
  <div class="plan"><Thumbnail castle={layout?.tiles ?? EMPTY.tiles} /></div>
  <div class="about">
    {#if layout?.illegal}
      <p class="fault">{t('ludwig.scorer.illegal')}. {t(`ludwig.refusal.${layout.illegal}`)}</p>
    {:else if layout}
      <p data-layout>
        {t('ludwig.sheet.layout', { count: layout.tiles.length, points: layout.points })}
      </p>
    {:else}
      <p class="soft">{t('ludwig.sheet.layout_hint')}</p>
    {/if}
    <a class="button primary" href="/scorer/game/{sheet.id}/{seat + 1}/castle">
      {t(part.tiles ? 'ludwig.sheet.edit_tiles' : 'ludwig.sheet.lay_tiles')}
    </a>
  </div>
</div>
{#if (part.tiles?.length ?? 0) < 2 && made.tiles.length > 1}
  <button class="button" data-bring onclick={bring}>
    {t('ludwig.sheet.bring', { count: made.tiles.length })}
  </button>
{/if}
{#if layout}
  <div class="unseen">
    <NumberField
      label={t('ludwig.sheet.field.start')}
      hint={t('ludwig.sheet.start_hint')}
      value={part.start}
      most={9999}
      placeholder={String(layout.start)}
      onchange={(value) => sheet.set(seat, 'start', value)}
    />
    {#if layout.downstairs_rewards}
      <NumberField
        label={t('ludwig.sheet.field.downstairs_points')}
        hint={t('ludwig.sheet.downstairs_hint', { count: layout.downstairs_rewards })}
        value={part.downstairs_points}
        least={-9999}
        most={9999}
        placeholder="0"
        onchange={(value) => sheet.set(seat, 'downstairs_points', value)}
      />
    {/if}
  </div>
  {#if !layout.illegal && (part.track ?? layout.track) !== layout.track}
    <p class="differs" data-differs>
      {t('ludwig.sheet.differs', { tiles: layout.track, track: part.track })}
    </p>
  {/if}
{/if}

<style>
  .layout,
  .unseen {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
  }

  .plan {
    height: clamp(8rem, 20cqw, 12rem);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: 0.375rem;
    background: var(--lw-paper);
  }

  .about {
    display: grid;
    gap: var(--space-2);
    align-content: center;
  }

  .about .button {
    text-align: center;
  }

  .differs {
    padding: var(--space-2) var(--space-3);
    border-radius: 0.375rem;
    background: var(--gold-wash);
    font-size: var(--text-sm);
  }
</style>
