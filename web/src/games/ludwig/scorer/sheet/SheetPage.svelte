<!-- One game's sheet. After its id, the path names the tab: a seat's number from 1, or `result`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import { provideTileSet } from '../../model/tiles';
  import type { Components } from '../../schema';
  import Frame from '../Frame.svelte';
  import GameTab from './GameTab.svelte';
  import LayingOut from './LayingOut.svelte';
  import Notices from './Notices.svelte';
  import Result from './Result.svelte';
  import SeatTab from './SeatTab.svelte';
  import { Sheet } from './sheet.svelte';
  import Tabs, { type Tab } from './Tabs.svelte';

  const { components, id, parts }: { components: Components; id: string; parts: string[] } =
    $props();
  provideTileSet(untrack(() => components));
  const sheet = untrack(() => new Sheet(id));
  let chosen = $derived(parts[0]);
  let page = $state<HTMLElement>();

  const players = $derived(sheet.answer ? sheet.score.seats.length : 0);
  const tab = $derived.by((): Tab => {
    if (/^[1-9]$/.test(chosen) && Number(chosen) <= players) return Number(chosen) - 1;
    return chosen === 'result' ? chosen : 'game';
  });
  const next = $derived<Tab>(
    tab === 'game' ? 0 : Number(tab) + 1 < players ? Number(tab) + 1 : 'result',
  );

  function turnTo(to: Tab) {
    chosen = typeof to === 'number' ? String(to + 1) : to;
    history.replaceState(null, '', `/scorer/game/${id}${to === 'game' ? '' : `/${chosen}`}`);
    page?.parentElement?.scrollTo(0, 0);
  }
</script>

{#if sheet.gone || !sheet.answer}
  {#if sheet.gone || sheet.trouble}
    <div class="absent">
      <h1>{t('ludwig.sheet.title')}</h1>
      <p role="alert">{sheet.gone ? t('error.no_such_sheet') : sheet.trouble}</p>
      {#if sheet.gone}<a class="button primary" href="/scorer/game">
          {t('ludwig.sheet.start')}
        </a>{/if}
    </div>
  {/if}
{:else if typeof tab === 'number' && parts[1] === 'castle'}
  <LayingOut {sheet} seat={tab} />
{:else}
  <Frame>
    {#snippet bar()}
      <Tabs {sheet} {tab} onchoose={turnTo} />
      <Notices {sheet} />
    {/snippet}
    <div class={['page', { alone: tab === 'result' }]} aria-busy={sheet.saving} bind:this={page}>
      <h1 class="spoken-only">{t('ludwig.sheet.title')}</h1>
      {#if tab !== 'result'}
        <div class="entry">
          {#if tab === 'game'}
            <GameTab {sheet} onchoose={turnTo} />
          {:else}
            {#key tab}<SeatTab {sheet} seat={tab} />{/key}
          {/if}
          <div class="onward">
            {#if next !== 'result'}
              <button class="button" data-next onclick={() => turnTo(next)}>
                <span>{t('ludwig.sheet.next', { name: sheet.name(next as number) })}</span>
              </button>
            {/if}
            <button class="button primary" onclick={() => turnTo('result')}>
              {t('ludwig.sheet.see_result')}
            </button>
          </div>
        </div>
      {/if}
      <div class="result"><Result {sheet} /></div>
    </div>
  </Frame>
{/if}

<style>
  .absent {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  .page,
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  .page {
    max-width: 46rem;
    margin: 0 auto;
    padding: clamp(0.5rem, 2cqw, 1.5rem) var(--space-2);
  }

  .onward {
    display: flex;
    gap: var(--space-2);
  }

  .onward .button {
    flex: 1;
  }

  .onward span {
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (width < 64rem) {
    .page:not(.alone) .result {
      display: none;
    }
  }

  @container (width >= 64rem) {
    .page:not(.alone) {
      grid-template-columns: minmax(0, 1fr) 29rem;
      max-width: 74rem;
    }

    .page.alone {
      max-width: 78rem;
    }

    .page:not(.alone) .result {
      position: sticky;
      top: var(--space-3);
    }
  }
</style>
