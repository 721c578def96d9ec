<!-- The tile being tried: where it stands, what it touches and scores, and where else it fits. -->
<script lang="ts">
  import Floor from '../art/Floor.svelte';
  import { boundsIn, doorPoint, pathIn, transform } from '../model/geometry';
  import { useTileSet } from '../model/tiles';
  import type { BuiltTile } from '../schema';
  import type { Ghost } from '../turn/ghost.svelte';
  import Contacts from './Contacts.svelte';
  import Label from './Label.svelte';
  import ScoreFlags from './ScoreFlags.svelte';

  const { ghost, castle, scale }: { ghost: Ghost; castle: BuiltTile[]; scale: number } = $props();
  const tileSet = useTileSet();
  const { tile, at } = $derived(ghost);
  const all = $derived([...castle, { ...at, name: tile.name }]);
</script>

<g aria-hidden="true">
  {#each ghost.doors as [x, y], index (index)}
    <circle cx={x * scale} cy={y * scale} r={Math.max(4, Math.min(7, scale * 0.24))} data-door />
  {/each}
  <g transform="scale({scale})">
    <g class="ghost" data-ghost="{at.x},{at.y},{at.turns}" transform={transform(tile.form, at)}>
      <path class="glow" d={tile.form.path} />
      <g opacity="0.85"><Floor {tile} down={at.down} /></g>
      <path class="edge" d={tile.form.path} />
    </g>
    <g class="over">
      {#each at.completes as { index } (index)}
        <path class="completed" {...pathIn(tileSet, all[index])} />
      {/each}
    </g>
  </g>
  <g class="over">
    <g transform="scale({scale})">
      <Contacts
        {tile}
        pose={at}
        joins={at.joins.map((join) => doorPoint(...join))}
        adjacent={at.adjacent.map((index) => castle[index])}
      />
    </g>
    <Label {tile} pose={at} {scale} score={tile.points} />
    <ScoreFlags gains={at.gains} rects={all.map((laid) => boundsIn(tileSet, laid))} {scale} />
  </g>
</g>

<style>
  .ghost {
    cursor: move;
  }

  .over {
    pointer-events: none;
  }

  path {
    fill: none;
    stroke: var(--focus);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .glow {
    stroke-opacity: 0.25;
    stroke-width: 11px;
  }

  .edge {
    stroke-dasharray: 7 4;
    stroke-width: 2.5px;
  }

  .completed {
    stroke: var(--good);
    stroke-width: 3px;
  }

  circle {
    fill: var(--focus);
    stroke: var(--lw-halo);
    stroke-width: 1.5;
    cursor: pointer;
  }
</style>
