<!-- Marks one tile's neighbours: gold rings on joined doors, red dashes along shared walls. -->
<script lang="ts">
  import { transform } from '../model/geometry';
  import { useTileSet, type Laid, type Point, type TilePosition, type Tile } from '../model/tiles';

  interface Props {
    tile: Tile;
    pose: TilePosition;
    joins: Point[];
    adjacent: Laid[];
  }

  const { tile, pose, joins, adjacent }: Props = $props();
  const tileSet = useTileSet();
  const id = $props.id();
</script>

<mask {id} maskUnits="userSpaceOnUse" x={pose.x - 1} y={pose.y - 1} width="40" height="40">
  <path class="near" d={tile.form.path} transform={transform(tile.form, pose)} />
</mask>
<g mask="url(#{id})">
  {#each adjacent as other, index (index)}
    {const { form } = $derived(tileSet.tile(other.name))}
    <g transform={transform(form, other)}>
      <path class="under" d={form.path} />
      <path class="wall" d={form.path} />
    </g>
  {/each}
</g>
{#each joins as at, index (index)}
  <g transform="translate({at}) scale(.85)">
    <circle r=".42" />
    <path
      class="link"
      d="M-.05-.14h-.08a.14.14 0 0 0 0 .28h.08M.05-.14h.08a.14.14 0 0 1 0 .28H.05M-.11 0h.22"
    />
  </g>
{/each}

<style>
  path {
    fill: none;
    stroke-width: 0.3;
  }

  .near {
    stroke: #fff;
  }

  .under {
    stroke: var(--lw-halo);
  }

  .wall {
    stroke: var(--lw-adjacent);
    stroke-dasharray: 0.22 0.09;
  }

  circle {
    fill: var(--lw-joined);
    stroke: #4a3200;
    stroke-width: 0.05;
  }

  .link {
    stroke: #4a3200;
    stroke-width: 0.07;
  }
</style>
