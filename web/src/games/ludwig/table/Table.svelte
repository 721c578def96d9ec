<script lang="ts">
  import { untrack } from 'svelte';
  import { isForSomethingElse } from '$/ui/input';
  import { ms } from '$/ui/motion';
  import Defs from '../art/Defs.svelte';
  import TileInHand from '../board/TileInHand.svelte';
  import type { LudwigPlay } from '../model/play';
  import { provideTileSet } from '../model/tiles';
  import type { View } from '../schema';
  import { Pricing } from '../turn/pricing.svelte';
  import { Trial } from '../turn/trial.svelte';
  import { termsText } from '../words/names';
  import Castle from './Castle.svelte';
  import Decision from './Decision.svelte';
  import Market from './Market.svelte';
  import Seats from './Seats.svelte';
  import SidePanel from './SidePanel.svelte';
  import Turn from './Turn.svelte';

  const { play }: { play: LudwigPlay } = $props();
  const tileSet = provideTileSet(untrack(() => play.components));
  const trial = new Trial(
    untrack(() => play),
    tileSet,
  );
  const pricing = new Pricing(untrack(() => play));

  const DOCKED: View['phase'][] = [
    'return',
    'keep',
    'reward',
    'choose',
    'corridor',
    'look',
    'pick',
  ];
  const VISIT_MS = 1700;

  let width = $state(0);
  let height = $state(0);
  const wide = $derived(width >= 960 && height >= 560);
  const { view } = $derived(play);
  const { piece } = $derived(trial);
  const deciding = $derived(
    play.myTurn && view.to_move === play.seat && DOCKED.includes(view.phase),
  );

  const onSale = $derived(
    trial.purchase ?? pricing.spaces.find(({ room }) => room === piece?.tile),
  );
  const built = $derived(
    play.needsConfirming && play.draft.some((move) => move.startsWith('place ')),
  );

  // The board shows the player's castle, unless they have picked another or a rival has just built.
  let picked = $state<number | null>(null);
  let visited = $state<number | null>(null);
  const pointedAt = $derived(
    play.spotlight && 'index' in play.spotlight ? play.spotlight.seat : null,
  );
  const lastBuilder = $derived(play.events.findLast((event) => event.kind === 'place')?.seat ?? 0);
  const shown = $derived(
    pointedAt ?? picked ?? (piece ? null : visited) ?? play.seat ?? lastBuilder,
  );

  // Whatever the player is about to build or confirm must be in view.
  const occasion = $derived(`${piece?.tile} ${trial.ghost?.number} ${deciding} ${play.draft}`);
  $effect(() => {
    if (occasion) picked = null;
  });
  $effect(() => {
    const builder = play.fresh.findLast((event) => event.kind === 'place')?.seat;
    if (builder === undefined || !ms(VISIT_MS)) return;
    visited = builder;
  });
  $effect(() => {
    if (visited === null) return;
    const timer = setTimeout(() => (visited = null), VISIT_MS);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent) {
    // On the player's own turn, the prompt's Back does this.
    if (event.key === 'Escape' && !play.myTurn && !isForSomethingElse(event)) trial.drop();
  }
</script>

<svelte:window {onkeydown} />

<Defs />
<div
  class={[
    'table lw-desk',
    {
      wide,
      docked: piece || deciding,
      opening: !piece && deciding && view.phase === 'return',
      built,
    },
  ]}
  data-phase={view.phase}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="seats"><Seats {play} {shown} onshow={(seat) => (picked = seat)} /></div>
  <div class="castle"><Castle {play} seat={shown} {trial} /></div>
  {#if piece || deciding}
    <div class="dock lw-slip">
      {#if piece}
        <TileInHand
          {piece}
          ghost={trial.ghost}
          castle={view.seats[play.seat!].castle.tiles}
          terms={onSale && termsText(onSale)}
          buildable={trial.buildable}
          onflip={trial.paid ? undefined : () => trial.lift(piece.tile, !piece.down)}
          onclose={trial.paid ? undefined : () => trial.drop()}
        />
      {:else}
        <Decision {play} {trial} />
      {/if}
    </div>
  {/if}
  <div class="market"><Market {play} {trial} {pricing} /></div>
  <div class="turn"><Turn {play} {trial} {pricing} /></div>
  <div class="side"><SidePanel {play} {shown} folded={!wide} /></div>
</div>

<style>
  .table {
    display: grid;
    grid-template:
      'seats' 2.75rem
      'side' var(--side, 2.125rem)
      'castle' minmax(0, 1fr)
      'market' var(--market, clamp(12.6rem, 32cqh, 15rem))
      'turn' minmax(4.9rem, auto) / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
    padding: var(--space-1);
    overflow: clip;
  }

  .seats {
    grid-area: seats;
  }

  .castle {
    grid-area: castle;
  }

  .side {
    grid-area: side;
    min-height: 0;
  }

  .market {
    container: market / size;
    grid-area: market;
  }

  .dock {
    container: dock / size;
    z-index: 1;
    grid-area: market;
  }

  .turn {
    display: grid;
    grid-area: turn;
  }

  .docked:not(.wide, .opening) .market {
    visibility: hidden;
  }

  /* The opening discard is made with the market in view, while the castle is only a Foyer. */
  .opening:not(.wide) {
    .dock {
      grid-area: castle;
      align-self: end;
      height: 11.5rem;
    }

    .castle {
      margin-bottom: 11.75rem;
    }

    @container (height < 42rem) {
      .dock {
        height: 100%;
      }

      .castle {
        display: none;
      }
    }
  }

  /* On a short phone the side panel and market give way, so that the castle is no mere sliver. */
  @container (aspect-ratio <= 1.3) and (width <= 43rem) and (height < 36rem) {
    :global(main:has([data-alternatives])) .table {
      --side: 0;
      --market: 9.25rem;

      &.docked {
        --market: 10.5rem;
      }

      &.built:not(.docked) {
        --market: 0;
      }

      .side,
      &.built .market {
        display: none;
      }
    }

    @container (height < 30rem) {
      /* Whoever sets prices needs the cards whole. */
      .table:not([data-phase='price']),
      .table.docked {
        --market: 9.25rem;
      }

      .docked {
        --side: 0;

        .side {
          display: none;
        }
      }
    }
  }

  @container (width > 43rem) {
    .table {
      grid-template-rows: 3.5rem 2.5rem minmax(0, 1fr) 12.5rem minmax(4rem, auto);
      gap: var(--space-2);
      padding: var(--space-2);
    }
  }

  @container (aspect-ratio > 1.3) and (height < 35rem) {
    .table {
      grid-template:
        'seats market' 2.75rem
        'castle market' minmax(0, 1fr)
        'castle turn' minmax(2.25rem, auto)
        'side turn' 2.125rem / minmax(0, 1fr) clamp(20rem, 45cqw, 28rem);
      gap: var(--space-1);
      padding: var(--space-1);
    }
  }

  .table.wide {
    grid-template:
      'seats seats side' 3.75rem
      'dock castle side' minmax(0, 1fr)
      'market market market' clamp(9.6rem, 21.5cqh, 14rem)
      'turn turn turn' minmax(4rem, auto) / 16.5rem minmax(0, 1fr) 16rem;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }

  .wide .dock {
    grid-area: dock;
  }

  .wide:not(.docked) .castle {
    grid-column: dock / castle;
  }
</style>
