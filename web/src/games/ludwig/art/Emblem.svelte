<script lang="ts">
  import type { Point, Tile } from '../model/tiles';
  import * as emblems from './emblems';
  import { TYPE_GLYPHS } from './glyphs';

  const { tile, at, size }: { tile: Tile; at: Point; size: number } = $props();
  const Icon = $derived(Object.entries(emblems).find(([name]) => name === tile.name)?.[1]);
</script>

<g
  class={[`lw-${tile.type}`, { pale: tile.type === 'downstairs' }]}
  transform="translate({at}) scale({size / 16}) translate(-8 -8)"
>
  {#if Icon}
    <Icon width="16" height="16" />
  {:else if tile.form.height > 1}
    <path d={TYPE_GLYPHS[tile.type]} fill="currentColor" />
  {/if}
</g>

<style>
  g {
    color: light-dark(var(--deep), #eaf3ff);
    opacity: 0.85;
  }

  .pale {
    color: #d9d4ea;
  }
</style>
