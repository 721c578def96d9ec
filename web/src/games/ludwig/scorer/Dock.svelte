<!-- The tile in hand, or else the pages to choose from. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { isForSomethingElse } from '$/ui/input';
  import TileInHand from '../board/TileInHand.svelte';
  import type { Face } from '../schema';
  import { takesEnter } from '../turn/keys';
  import { tileName } from '../words/names';
  import CardsAndMoney from './CardsAndMoney.svelte';
  import type { Draft } from './draft.svelte';
  import Palette from './Palette.svelte';
  import ScoreList from './ScoreList.svelte';

  type Page = 'tiles' | 'score' | 'bonus';

  interface Props {
    draft: Draft;
    pages: Page[];
    onpoint: (index: number | null) => void;
  }

  const { draft, pages, onpoint }: Props = $props();
  const { hand, replacing } = $derived(draft);
  let chosen = $state<Page>('tiles');
  let resumed = $state(false);
  const page = $derived(pages.includes(chosen) ? chosen : 'tiles');

  function pick(piece: Face) {
    void draft.lift(piece, replacing).then((lifted) => (resumed = Boolean(lifted)));
  }

  function turnTo(next: Page) {
    chosen = next;
    resumed = false;
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // Also from the search field, which has the focus while a replacement is chosen.
    if (!hand) draft.replacing = null;
    if (!isForSomethingElse(event)) draft.drop();
  }
</script>

<svelte:window {onkeydown} />

{#snippet palette(focused: boolean)}
  <Palette
    laid={draft.file.tiles.filter((laid) => laid !== replacing)}
    {focused}
    onpick={pick}
    onrefuse={(reason) => (draft.notice = reason)}
  />
{/snippet}

{#if hand}
  <div class="hand">
    <TileInHand
      piece={hand}
      ghost={hand.ghost}
      castle={hand.castle}
      buildable={Boolean(hand.ghost)}
      onflip={() => draft.lift({ tile: hand.tile, down: !hand.down }, hand.old)}
      onclose={() => draft.drop()}
    />
    {#if hand.ghost}
      <footer>
        <p class="soft">{t('ludwig.prompt.place')}</p>
        <button class="button primary" data-build onclick={() => draft.lay()} {@attach takesEnter}>
          {t('ludwig.button.build')}
        </button>
      </footer>
    {/if}
  </div>
{:else if replacing}
  <div class="book">
    <header>
      <h2>{t('ludwig.scorer.replace_with', { name: tileName(replacing.name, replacing.down) })}</h2>
      <button class="button small" onclick={() => (draft.replacing = null)}>
        {t('ludwig.scorer.keep')}
      </button>
    </header>
    {@render palette(true)}
  </div>
{:else}
  <div class="book">
    <div class="pages">
      {#each pages as each (each)}
        <button aria-pressed={each === page} data-page={each} onclick={() => turnTo(each)}>
          {t(`ludwig.scorer.page.${each}`)}
        </button>
      {/each}
    </div>
    <div class="page">
      {#if page === 'tiles'}
        {@render palette(resumed)}
      {:else if page === 'score'}
        <ScoreList {draft} {onpoint} />
      {:else}
        <CardsAndMoney {draft} />
      {/if}
    </div>
  </div>
{/if}

<style>
  .hand,
  .book {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .hand {
    grid-template-rows: minmax(0, 1fr) auto;
  }

  header,
  footer {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: 0 var(--space-2) var(--space-2);
    line-height: 1.2;
  }

  header {
    padding: var(--space-1) var(--space-2) 0;
  }

  h2 {
    font-size: var(--text-md);
  }

  .pages {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  .pages button {
    flex: 1;
    height: 2.5rem;
    outline-offset: -3px;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .pages [aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--accent);
  }

  .page {
    overflow: auto;
  }
</style>
