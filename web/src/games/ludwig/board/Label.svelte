<!-- A tile's name, type, points, centre effect and emblem, upright and in pixels. -->
<script lang="ts">
  import EffectChip from '../art/EffectChip.svelte';
  import Emblem from '../art/Emblem.svelte';
  import Mark from '../art/Mark.svelte';
  import { clearing, middle } from '../model/geometry';
  import type { Point, TilePosition, Tile } from '../model/tiles';
  import { tileName } from '../words/names';
  import { layOut, LINE } from './label';

  interface Props {
    tile: Tile;
    pose: TilePosition;
    /** Pixels a cell. */
    scale: number;
    score: number;
    complete?: boolean;
  }

  const { tile, pose, scale, score, complete = false }: Props = $props();
  const [main, annex] = $derived(clearing(tile.form, pose));
  const narrow = $derived(Math.min(main.width, main.height) <= 1);
  const scores = $derived(score !== 0 || tile.points !== 0 || tile.effect !== null);
  const layout = $derived(
    layOut(
      tile,
      narrow ? '' : tileName(tile.name),
      { score: scores ? score : null, complete },
      main,
      scale,
    ),
  );
  const pixels = ([x, y]: Point): Point => [x * scale, y * scale];
</script>

{#if annex}
  <Emblem
    {tile}
    at={pixels(middle(annex))}
    size={Math.min(annex.width, annex.height) * scale * 0.6}
  />
{/if}
{#if scale >= (narrow ? 24 : 7)}
  <g
    class={{ 'lw-cellar': tile.type === 'downstairs' }}
    transform="translate({pixels(middle(main))})"
  >
    {#if layout.emblem && !annex}<Emblem {tile} {...layout.emblem} />{/if}
    {#each layout.lines as line, index (index)}
      <text x={layout.text[0]} y={layout.text[1] + index * LINE}>{line}</text>
    {/each}
    <Mark
      type={tile.type}
      points={layout.points}
      complete={layout.ticked}
      x={layout.mark[0]}
      y={layout.mark[1]}
    />
    {#if tile.effect && layout.effect}
      <EffectChip
        effect={tile.effect}
        most={main.width * scale - 4}
        x={layout.effect[0]}
        y={layout.effect[1]}
      />
    {/if}
  </g>
{/if}

<style>
  text {
    fill: var(--lw-text);
    stroke: var(--lw-halo);
    stroke-linejoin: round;
    stroke-opacity: 0.6;
    stroke-width: 3;
    font: 650 12px var(--font-body);
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
