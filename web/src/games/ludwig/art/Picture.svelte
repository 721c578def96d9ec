<!-- A tile on its own, as large as fits, up to a scale that keeps sizes comparable. -->
<script lang="ts">
  import { clearing, middle } from '../model/geometry';
  import type { Tile } from '../model/tiles';
  import Emblem from './Emblem.svelte';
  import Floor from './Floor.svelte';

  const { tile, down = false }: { tile: Tile; down?: boolean } = $props();
  const { width, height } = $derived(tile.form);
  const frame = $derived({
    width: width + 0.6,
    height: (height > 1 ? Math.max(height, 2.8) : 1) + 0.6,
  });
  const spot = $derived(clearing(tile.form, { x: 0, y: 0, turns: 0 }).at(-1)!);
</script>

<svg viewBox="-.3 {(height - frame.height) / 2} {frame.width} {frame.height}" aria-hidden="true">
  <Floor {tile} {down} />
  <Emblem {tile} at={middle(spot)} size={Math.min(spot.width, spot.height) * 0.62} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    contain: size;
  }
</style>
