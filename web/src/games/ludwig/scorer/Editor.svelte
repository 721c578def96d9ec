<!-- Lays out a castle from the cardboard game, and scores it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import Defs from '../art/Defs.svelte';
  import Board from '../board/Board.svelte';
  import { Camera } from '../board/camera.svelte';
  import Plan from '../board/Plan.svelte';
  import { provideTileSet, type Laid } from '../model/tiles';
  import type { CastleScore, Components } from '../schema';
  import { tileName } from '../words/names';
  import Dock from './Dock.svelte';
  import { Draft } from './draft.svelte';
  import { sameCastle } from './file';
  import ScoreList from './ScoreList.svelte';
  import { browserStore, onStoredElsewhere, type CastleStore } from './storage';
  import Tools from './Tools.svelte';

  /** With `shared`, the castle is kept there, where others may change it, and not in the browser. */
  const { components, shared }: { components: Components; shared?: CastleStore } = $props();
  const draft = new Draft(
    provideTileSet(untrack(() => components)),
    untrack(() => shared ?? browserStore),
  );
  const camera = new Camera();
  void draft.refresh();

  /** An unscored tile that is further than this from the Foyer is named but not drawn. */
  const IN_SIGHT = 100;

  let width = $state(0);
  let pointed = $state<number | null>(null);
  const onpoint = (index: number | null) => (pointed = index);
  const { now, hand } = $derived(draft);
  const wide = $derived(width >= 1120);

  const fault = $derived(now && 'illegal' in now.score ? now.score : null);
  const illegal = $derived(now?.file.tiles[fault?.tile ?? -1]);
  const later = $derived(hand?.later ?? now?.file.tiles.slice(now.score.castle.tiles.length + 1));
  const inSight = ({ x, y }: Laid) =>
    Math.hypot(x - draft.file.tiles[0].x, y - draft.file.tiles[0].y) < IN_SIGHT;
  const {
    total = 0,
    bonus_points = 0,
    money_points = 0,
    square_feet = 0,
  } = $derived<Partial<CastleScore>>(now?.score ?? {});
  const heading = $derived(
    illegal
      ? t('ludwig.scorer.illegal')
      : t('ludwig.scorer.total', { points: total + bonus_points + money_points }),
  );
  const caption = $derived(
    illegal
      ? t('ludwig.scorer.fault', {
          number: fault!.tile + 1,
          name: tileName(illegal.name),
          reason: t(`ludwig.refusal.${fault!.illegal}`),
        })
      : t('ludwig.scorer.parts', { total, bonus_points, money_points, square_feet }),
  );

  $effect(() => {
    const kept = now && shared?.kept();
    if (kept) untrack(() => draft.follow(kept));
  });

  $effect(() =>
    onStoredElsewhere((file) => {
      if (!shared && draft.unsaved && !sameCastle(file, draft.file))
        draft.notice = t('ludwig.scorer.other_tab');
    }),
  );
</script>

<svelte:window ononline={() => draft.unscored && draft.refresh()} />

<Defs />
<div class={['editor lw-desk', { wide }]} aria-busy={draft.busy} bind:clientWidth={width}>
  <header class="lw-slip">
    <h1 class={{ 'spoken-only': !wide }}>{t('ludwig.scorer.title')}</h1>
    {#if now}<Tools {draft} title={heading} {caption} />{/if}
  </header>
  <div class="castle">
    <Board>
      {#snippet title()}
        {#if now && draft.unscored}
          <p class="total" role="status" data-total>{t('ludwig.scorer.not_scored')}</p>
        {:else if now}
          <div role="status">
            <p class="total" data-total>{heading}</p>
            <p class={['caption', { fault: illegal }]} data-caption>{caption}</p>
          </div>
        {/if}
      {/snippet}
      {#if now}
        <Plan
          label={t('ludwig.castle.yours')}
          castle={hand?.castle ?? now.score.castle.tiles}
          {camera}
          head={illegal ? 76 : 60}
          ghost={hand?.ghost}
          spotlight={draft.replacing ? now.file.tiles.indexOf(draft.replacing) : pointed}
          illegal={illegal && inSight(illegal) && !hand ? illegal : null}
          later={later?.filter(inSight)}
          onmisfit={() => (draft.notice = t('ludwig.ghost.misfit'))}
        />
      {/if}
    </Board>
    {#if draft.notice}
      <div class="notice lw-slip" role="alert">
        <p class="fault">{draft.notice}</p>
        <button
          class="button small"
          onclick={() => (draft.unscored ? draft.refresh() : (draft.notice = null))}
        >
          {t(draft.unscored ? 'ludwig.scorer.retry' : 'close')}
        </button>
      </div>
    {/if}
  </div>
  <div class="dock lw-slip">
    {#if now}<Dock
        {draft}
        pages={wide ? ['tiles', 'bonus'] : ['tiles', 'score', 'bonus']}
        {onpoint}
      />{/if}
  </div>
  {#if wide && now}
    <section class="score lw-slip">
      <h2>{t('ludwig.scorer.page.score')}</h2>
      <ScoreList {draft} {onpoint} />
    </section>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template:
      'header' 2.75rem 'castle' minmax(0, 1fr) 'dock' clamp(16rem, 42cqh, 21rem)
      / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100cqh;
    padding: var(--space-3) var(--space-1) var(--space-1);
  }

  header {
    display: grid;
    grid-area: header;
    align-items: center;
  }

  h1 {
    padding-left: var(--space-3);
    font-size: var(--text-lg);
  }

  .castle {
    position: relative;
    grid-area: castle;
  }

  .total {
    font-size: 1.3em;
    white-space: nowrap;
  }

  .caption {
    width: calc(100cqw - 1.5rem);
    margin-top: 0.55rem;
    font-family: var(--font-body);
    font-size: max(var(--text-xs), 0.7em);
  }

  .notice {
    position: absolute;
    inset: auto var(--space-2) var(--space-2);
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2);
    border: 2px solid var(--bad);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .dock {
    container: dock / size;
    grid-area: dock;
  }

  .score {
    grid-area: score;
    overflow: auto;
  }

  h2 {
    padding: var(--space-2) var(--space-3);
  }

  @container (aspect-ratio > 1.3) {
    .editor {
      grid-template: 'header dock' 2.75rem 'castle dock' minmax(0, 1fr) / minmax(0, 1fr) 21rem;
    }
  }

  .editor.wide {
    grid-template:
      'dock header score' 3.25rem 'dock castle score' minmax(0, 1fr) / 23.5rem minmax(0, 1fr)
      21rem;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-3) var(--space-3);
  }

  .wide header {
    grid-template-columns: 1fr minmax(17rem, 22rem);
  }
</style>
