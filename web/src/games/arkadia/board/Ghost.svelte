<!-- Where the thing in hand may go, where it stands now, and what it would finish there. -->
<script lang="ts">
  import Piece from '../art/Piece.svelte';
  import Tile from '../art/Tile.svelte';
  import Worker from '../art/Worker.svelte';
  import { beckonedPlace } from '../turn/beckon';
  import {
    among,
    onSquare,
    outlinePath,
    shift,
    squareAt,
    squareName,
    U,
    unique,
  } from '../model/geometry';
  import type { Place, Turn } from '../turn/turn.svelte';
  import type { Offer } from '../model/play';
  import Badges from './Badges.svelte';
  import Earnings from './Earnings.svelte';
  import { STOREY } from './Lot.svelte';

  const { turn, pixel }: { turn: Turn; pixel: number } = $props();
  const { aim, tile, tool, places, play, point } = $derived(turn);

  const STAR = 'M0-9Q1.4-1.4 9 0 1.4 1.4 0 9-1.4 1.4-9 0-1.4-1.4 0-9z';
  const closed = (offer?: Place['offer'] | Offer<'done'>) =>
    offer && 'finishes' in offer ? offer.finishes.length + (offer.surrounds?.length ?? 0) : 0;
  /** What is so wherever the thing in hand goes earns no star. */
  const already = $derived(
    tile ? (play.view.waiting?.length ?? 0) : closed(turn.offers('done')[0]),
  );
  const stars = $derived(places.filter(({ offer }) => closed(offer) > already));
  const needs = $derived(aim?.offer?.kind === 'lay' ? aim.offer.needs : undefined);
  const beckoned = $derived(beckonedPlace(turn));
  const lift = $derived(tool === 'castle' ? -STOREY * (play.view.castle.floor - 1) : 0);

  const looked = $derived(point && !tool ? squareAt(point) : null);
  const building = $derived(
    looked && play.view.buildings.find(({ cells }) => among(cells, looked)),
  );
</script>

{#each unique(places.flatMap(({ cells }) => cells)) as at (`${at}`)}
  <rect
    class={['target', { broad: tile, clear: tool === 'castle' }]}
    data-target={squareName(at)}
    transform={onSquare(at)}
    x="-17"
    y="-17"
    width="34"
    height="34"
    rx="7"
  />
{/each}
{#each stars as place (`${place.at}`)}
  <path
    class="star"
    data-finishing={squareName(place.at)}
    d={STAR}
    transform="translate({place.centre[0] * U} {place.centre[1] * U})"
  />
{/each}
{#each needs ?? building?.needs ?? [] as at (`${at}`)}
  <circle class="need" transform={onSquare(at)} r="5" />
{/each}
{#if looked && (building || !turn.byMouse)}
  <path class="looked" d={outlinePath(building ? building.cells : [looked])} />
{/if}
{#if beckoned}
  <path
    class="beckon looked"
    data-beckoned={squareName(beckoned.at)}
    d={outlinePath(beckoned.cells, 1)}
  />
{/if}
{#if aim}
  {const cells = $derived(shift(aim.cells, [-aim.at[0], -aim.at[1]]))}
  <g
    class={['ghost', { illegal: !aim.legal }]}
    data-ghost={squareName(aim.at)}
    data-overlay
    style:translate="{aim.at[0] * U}px {aim.at[1] * U + lift}px"
  >
    <path d={outlinePath(cells, -1)} transform="translate(3 4)" fill="rgb(20 12 4 / 0.35)" />
    <path class="halo" d={outlinePath(cells, -1)} />
    {#if tile}
      <Tile card={tile.card} {cells} />
      <Badges family={tile.card.family} {cells} needs={needs?.length} {pixel} />
    {:else}
      <g transform={onSquare([0, 0])}>
        {#if tool === 'castle' && turn.family}
          <Piece family={turn.family} />
        {:else}
          <Worker owner={tool === 'worker' ? play.seat : null} />
        {/if}
      </g>
    {/if}
    {#if !aim.legal}
      {#each cells as at (`${at}`)}
        <path class="cross" transform={onSquare(at)} d="M-11-11 11 11M11-11-11 11" />
      {/each}
    {/if}
  </g>
{/if}
{#each turn.settlement?.surrounds ?? turn.settlement?.finishes ?? [] as finish (finish.number)}
  <g data-preview data-settles={turn.settlement?.kind === 'done' || undefined}>
    <Earnings {finish} {pixel} columns={play.view.board.width} later={'finisher_seals' in finish} />
  </g>
{/each}

<style>
  .target {
    fill: rgb(255 236 160 / calc(0.6 - 0.4 * var(--lamps)));
    stroke: color-mix(in srgb, #b06a00, var(--chosen) calc(var(--lamps) * 100%));
    stroke-width: 2.6;
  }

  .target.broad {
    fill: rgb(255 250 214 / calc(0.42 - 0.26 * var(--lamps)));
    stroke: none;
  }

  .target.clear {
    fill: none;
    stroke: var(--chosen);
    stroke-width: 3.4;
  }

  .star {
    fill: var(--chosen);
    stroke: var(--sepia);
    stroke-linejoin: round;
  }

  .need {
    fill: var(--parchment);
    stroke: var(--sepia);
    stroke-width: 1.5;
  }

  .looked {
    fill: none;
    stroke: var(--focus);
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .ghost {
    transition: translate 0.07s ease-out;
  }

  .halo {
    fill: var(--parchment);
    stroke: var(--parchment);
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .illegal {
    opacity: 0.6;
  }

  .cross {
    stroke: var(--refused);
    stroke-linecap: round;
    stroke-width: 5;
  }
</style>
