<!-- All that stands on the meadow: camps, buildings, the castle and workers. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { ms } from '$/ui/motion';
  import Tent from '../art/Tent.svelte';
  import Tile from '../art/Tile.svelte';
  import Worker from '../art/Worker.svelte';
  import { among, onSquare, outlinePath, same, unique } from '../model/geometry';
  import type { Turn } from '../turn/turn.svelte';
  import Badges from './Badges.svelte';
  import { drop } from './drop';
  import Lot from './Lot.svelte';
  import { delayOf } from './marks';

  const { turn, pixel }: { turn: Turn; pixel: number } = $props();
  const play = $derived(turn.play);
  const view = $derived(play.view);
  const needed = $derived(unique(view.buildings.flatMap(({ needs }) => needs)));
</script>

{#each needed as at (`${at}`)}
  <rect class="needed" transform={onSquare(at)} x="-16" y="-16" width="32" height="32" rx="7" />
{/each}
{#each view.board.camps as at (`${at}`)}
  <g data-camp><Tent transform={onSquare(at)} /></g>
{/each}
{#each view.buildings as building, number (number)}
  {const { cells, finished, family, needs } = $derived(building)}
  {const waiting = $derived(view.waiting?.some((each) => each.number === number))}
  <g
    data-building={finished ? 'finished' : 'unfinished'}
    data-waiting={waiting || undefined}
    in:drop
  >
    <Tile card={building} {cells} {finished} />
    {#if !finished}
      <g out:fade={{ duration: ms(400) }}>
        {#if waiting}
          <path class="waiting" d={outlinePath(cells, 1)} />
          <path class="waiting stripes" d={outlinePath(cells, 1)} />
        {/if}
        <Badges {family} {cells} needs={needs.length} {waiting} {pixel} />
      </g>
    {/if}
  </g>
{/each}
<Lot {turn} />
{#each view.workers as { at, owner } (`${at} ${owner}`)}
  <g in:drop={{ delay: delayOf(play, (event) => event.kind === 'deploy' && same(event.at, at)) }}>
    <g
      transform={onSquare(at)}
      data-worker
      opacity={among(turn.settlement?.lifts ?? [], at) ? 0.6 : 1}
    >
      <g transform="scale(0.92)"><Worker {owner} /></g>
    </g>
  </g>
{/each}

<style>
  .waiting {
    fill: rgb(255 214 80 / 0.22);
    stroke: var(--sepia);
    stroke-linejoin: round;
    stroke-width: 5;
  }

  .stripes {
    fill: none;
    stroke: var(--chosen);
    stroke-dasharray: 8 5;
    stroke-width: 4;
  }

  .needed {
    fill: color-mix(in srgb, #dcc08c calc(100% - 72% * var(--lamps)), transparent);
    stroke: color-mix(in srgb, var(--ink) 60%, transparent);
    stroke-dasharray: 3 3.4;
  }
</style>
