<!-- The way to each part of the sheet, with everyone's total so far. -->
<script lang="ts" module>
  export type Tab = 'game' | number | 'result';
</script>

<script lang="ts">
  import Check from '~icons/lucide/check';
  import Crown from '~icons/lucide/crown';
  import Scroll from '~icons/lucide/scroll-text';
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Sheet } from './sheet.svelte';

  const { sheet, tab, onchoose }: { sheet: Sheet; tab: Tab; onchoose: (tab: Tab) => void } =
    $props();
  const choosing = (each: Tab) => ({
    'data-tab': each,
    'aria-current': each === tab ? ('page' as const) : null,
    onclick: () => onchoose(each),
  });
</script>

<nav aria-label={t('ludwig.sheet.parts')}>
  <button {...choosing('game')}>
    <b><Scroll /></b><span>{t('ludwig.sheet.tab.game')}</span>
  </button>
  {#each sheet.score.seats as { score, missing }, seat (seat)}
    <button class="seat" {...choosing(seat)}>
      <b>
        <span class="arms">
          <Shield {seat} size={18} />
          {#if !missing.length}<i role="img" aria-label={t('ludwig.sheet.done')}><Check /></i>{/if}
        </span>
        {score}
      </b>
      <bdi>{sheet.name(seat)}</bdi>
    </button>
  {/each}
  <button {...choosing('result')}>
    <b><Crown /></b><span>{t('ludwig.sheet.tab.result')}</span>
  </button>
</nav>

<style>
  nav {
    display: flex;
    max-width: 46rem;
    margin: 0 auto;
  }

  button {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--space-1) 3px 0.4rem;
    outline-offset: -3px;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .seat {
    flex: 6 1 0;
    min-width: 0;
  }

  @container (width > 36rem) {
    button,
    .seat {
      flex: 1 1 0;
      font-size: var(--text-sm);
    }
  }

  [aria-current] {
    box-shadow: inset 0 -3px var(--accent);
    font-weight: 700;
  }

  b {
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    height: 1.5rem;
    font-size: var(--text-md);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .arms {
    position: relative;
    display: flex;
  }

  i {
    position: absolute;
    inset: auto auto -2px -4px;
    display: flex;
    border-radius: 50%;
    background: var(--good);
    box-shadow: 0 0 0 1px var(--sunken);
    color: var(--surface);
    font-size: 9px;
  }
</style>
