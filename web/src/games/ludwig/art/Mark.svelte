<!-- A room's own type and points, on a solid tab that no centre effect resembles. -->
<script lang="ts">
  import type { RoomType } from '../model/tiles';
  import { markWidth, TICK, TYPE_GLYPHS } from './glyphs';

  interface Props {
    type: RoomType;
    points: number | null;
    complete?: boolean;
    x?: number;
    y?: number;
  }

  const { type, points, complete = false, x, y }: Props = $props();
  const width = $derived(markWidth(points, false));
</script>

<svg class="lw-{type}" {x} {y} width={markWidth(points, complete)} height="18" aria-hidden="true">
  <rect x="0.5" y="0.5" width={width - 1} height="17" rx="3" />
  <path d={TYPE_GLYPHS[type]} transform="translate(2 2) scale(.875)" />
  {#if points !== null}<text x={(width + 14) / 2} y="13.5">
      {String(points).replace('-', '−')}
    </text>{/if}
  {#if complete}
    <g transform="translate({width + TICK - 5.5} 9)">
      <circle r="5.5" />
      <path class="tick" d="M-2.6 0-.7 2 2.6-2" />
    </g>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }

  rect {
    fill: var(--deep);
    stroke: #fffaf0;
  }

  path,
  text {
    fill: #fff;
  }

  text {
    font: 700 13px var(--font-body);
    text-anchor: middle;
  }

  circle {
    fill: #fffaf0;
    stroke: #1f6b35;
  }

  .tick {
    fill: none;
    stroke: #1f6b35;
    stroke-width: 1.8;
  }
</style>
