<!-- A castle that is only looked at, in pixels from the top left of its `extent`. -->
<script lang="ts">
  import Floor from '../art/Floor.svelte';
  import { transform } from '../model/geometry';
  import { useTileSet } from '../model/tiles';
  import type { BuiltTile } from '../schema';
  import Label from './Label.svelte';

  interface Props {
    castle: BuiltTile[];
    extent: { x: number; y: number };
    scale: number;
  }

  const { castle, extent, scale }: Props = $props();
  const tileSet = useTileSet();
</script>

{#each castle as built, index (index)}
  {const tile = $derived(tileSet.tile(built.name))}
  {const pose = $derived({ ...built, x: built.x - extent.x, y: built.y - extent.y })}
  <g transform="scale({scale}) {transform(tile.form, pose)}">
    <Floor {tile} down={built.down} doors={built.doors} />
  </g>
  <Label {tile} {pose} {scale} score={built.score} complete={built.complete} />
{/each}
