<!-- The Favors, Bonus cards and supply: open beside the board, or folded into a bar of buttons. -->
<script lang="ts">
  import Cards from '~icons/lucide/layers';
  import Warning from '~icons/lucide/triangle-alert';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import { tip } from '$/ui/tip.svelte';
  import BonusCard from '../art/BonusCard.svelte';
  import MeasureSign from '../art/MeasureSign.svelte';
  import type { LudwigPlay } from '../model/play';
  import type { Measure } from '../model/tiles';
  import { endWarning, signed } from '../words/names';
  import Favors from './Favors.svelte';
  import Supply from './Supply.svelte';

  type Page = 'favors' | 'bonus' | 'supply';

  const { play, shown, folded }: { play: LudwigPlay; shown: number; folded: boolean } = $props();
  const { view, components } = $derived(play);
  // Rivals' cards are shown only once the game is over.
  const owner = $derived(view.seats[shown].hand ? shown : (play.seat ?? shown));
  const { hand, parts, bonus_cards } = $derived(view.seats[owner]);
  const pages = $derived<Page[]>([
    ...(view.favors.length ? (['favors'] as const) : []),
    'bonus',
    'supply',
  ]);
  const pick = (all: Measure[], some: { id: string }[]) =>
    some.map(({ id }) => all.find((each) => each.id === id)!);
  const signs = $derived({
    favors: pick(components.favors, view.favors),
    bonus: pick(components.bonus_cards, hand ?? []),
  });
  const worth = $derived({ favors: parts.favors, bonus: parts.bonus_cards });
  const ending = $derived(endWarning(view));
  const cards = $derived(t('ludwig.supply.cards', { count: view.room_cards }));
  const deck = $derived(ending?.short ?? cards);
  const title = (page: Page) =>
    page === 'bonus' && owner !== play.seat
      ? t('ludwig.page.bonus_of', { name: play.name(owner) })
      : t(`ludwig.page.${page}`);
  let open = $state<Page | null>(null);
</script>

{#snippet content(page: Page)}
  {#if page === 'favors'}
    <Favors {play} />
  {:else if page === 'supply'}
    <Supply {view} />
  {:else if hand}
    <div class="hand">
      {#each hand as held, index (index)}<BonusCard {held} />{/each}
    </div>
  {:else}
    <p class="soft">{t('ludwig.bonus.hidden', { count: bonus_cards })}</p>
  {/if}
{/snippet}

{#if folded}
  <div class="bar">
    {#each pages as page (page)}
      <button
        class={['lw-slip', { last: page === 'supply' && ending }]}
        data-page={page}
        onclick={() => (open = page)}
      >
        {#if page === 'supply'}
          {#if ending}<Warning />{:else}<Cards />{/if}{deck}
        {:else}
          <span class="signs">
            {#each signs[page].slice(0, 4) as measure, index (index)}<MeasureSign
                {measure}
                size={22}
              />{/each}
          </span>
          <span class="sum">
            {t(`ludwig.page.${page}_short`)}<b>
              {worth[page] === null ? '?' : signed(worth[page])}
            </b>
          </span>
        {/if}
      </button>
    {/each}
  </div>
  {#if open}
    <Dialog title={title(open)} onclose={() => (open = null)}>
      <div class="sheet">
        <p class="soft">
          {#if open === 'supply'}<b>{view.last_round ? deck : cards}</b>{/if}
          {t(`ludwig.page.${open}_rule`, { places: components.scoring.favor_places.join(', ') })}
        </p>
        {#if open === 'supply' && ending && !view.last_round}<p class="fault">{ending.full}</p>{/if}
        {@render content(open)}
      </div>
    </Dialog>
  {/if}
{:else}
  <div class="column">
    {#each pages as page (page)}
      <section class="lw-slip" aria-label={title(page)}>
        <header
          {@attach tip(() => ({
            title: title(page),
            text: t(`ludwig.page.${page}_rule`, {
              places: components.scoring.favor_places.join(', '),
            }),
          }))}
        >
          <h2>{title(page)}</h2>
          {#if page === 'supply'}
            <span class={['chip', { last: ending }]}>{deck}</span>
          {:else if worth[page] !== null}
            <span class="chip gold">{signed(worth[page])}</span>
          {/if}
        </header>
        {@render content(page)}
      </section>
    {/each}
  </div>
{/if}

<style>
  .bar {
    display: flex;
    gap: min(0.7cqw, var(--space-2));
    height: 100%;
  }

  .bar button {
    display: flex;
    flex: auto;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    padding: 0 var(--space-1);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.1;
    white-space: nowrap;
  }

  .signs {
    display: flex;
    padding-left: 5px;
  }

  .signs :global(svg) {
    margin-left: -5px;
  }

  .sum {
    display: grid;
  }

  .last,
  .bar .last {
    background: #b3262d;
    color: #fff;
  }

  .sheet {
    --shape: 2.75rem;

    display: grid;
    gap: var(--space-3);
  }

  .column {
    --row: 2.3rem;

    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    overflow: auto;
    scrollbar-width: thin;
  }

  section {
    flex: 1 0 auto;
    padding: 0.4rem var(--space-2) var(--space-2);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--space-1);
  }

  h2 {
    font-size: var(--text-md);
  }

  .hand {
    display: grid;
    gap: var(--space-1);
  }
</style>
