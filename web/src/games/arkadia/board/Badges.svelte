<!-- An unfinished building's seal, and the number of squares that it still needs or that it waits. -->
<script lang="ts">
  import Hourglass from '../art/Hourglass.svelte';
  import Seal from '../art/Seal.svelte';
  import { onSquare } from '../model/geometry';
  import type { Family } from '../model/play';
  import type { Square } from '../schema';

  interface Props {
    family: Family;
    cells: Square[];
    needs?: number;
    waiting?: boolean;
    /** SVG units to a pixel. */
    pixel: number;
  }

  const { family, cells, needs, waiting = false, pixel }: Props = $props();
  const alone = $derived(cells.length === 1);
</script>

<g
  transform="{onSquare(cells[0])} translate({alone ? '-8 -8' : '0 0'}) scale({Math.max(
    0.85,
    0.68 * pixel,
  )})"
>
  <Seal {family} />
</g>
{#if needs || waiting}
  <g
    transform="{onSquare(cells.at(-1)!)} translate({alone ? '9 9' : '0 0'}) scale({Math.max(
      0.9,
      pixel,
    )})"
    data-needs={needs || undefined}
  >
    {#if needs}
      <rect
        x={needs > 9 ? -9 : -7}
        y="-7"
        width={needs > 9 ? 18 : 14}
        height="14"
        rx="3.5"
        fill="var(--parchment)"
        stroke="var(--sepia)"
        stroke-width="0.8"
      />
      <text y="4.3">{needs}</text>
    {:else}<circle r="9" fill="var(--chosen)" stroke="var(--sepia)" stroke-width="0.8" /><Hourglass
      />{/if}
  </g>
{/if}

<style>
  text {
    fill: var(--sepia);
    font-size: 12.2px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
