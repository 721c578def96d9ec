<!-- An upright tile as a floor plan, in cells: floor, furniture, walls, doors and fence. -->
<script lang="ts">
  import { ANGLE, doorPoint } from '../model/geometry';
  import { STAIRS, type DoorState, type Tile } from '../model/tiles';
  import DoorSign from './DoorSign.svelte';
  import { furnish } from './furniture';

  const {
    tile,
    down = false,
    doors,
  }: { tile: Tile; down?: boolean; doors?: DoorState[] } = $props();
  const { form, type } = $derived(tile);
  const cellar = $derived(down || type === 'downstairs');
  // A rim that is all doors would drown the plan in signs of full size.
  const doorSize = (state: DoorState) =>
    tile.doors.length <= 8 || state === 'joined' ? 1 : state === 'blocked' ? 0.6 : 0.8;
  const fence = $derived.by(() => {
    if (tile.fence.length !== 1) return tile.fence.length ? `M${tile.fence.join('L')}` : null;
    // A circle's fence is one point; an arc about it makes it plain to see.
    const radius = form.circle / 2;
    const heading = Math.atan2(tile.fence[0][1] - radius, tile.fence[0][0] - radius);
    const end = (angle: number) =>
      [Math.cos, Math.sin].map((f) => radius * (1 + f(heading + angle)));
    return `M${end(-0.45)}A${radius} ${radius} 0 0 1 ${end(0.45)}`;
  });
</script>

<g class={[`lw-${type}`, { 'lw-cellar': cellar }]}>
  <g clip-path="url(#lw-form-{form.id})">
    <path class="wash" d={form.path} />
    <path d={form.path} fill="url(#lw-bloom)" opacity={cellar ? 0.3 : 1} />
    {#if tile.name === STAIRS}
      <path d={form.path} fill="url(#lw-descent)" />
      <path class="treads" d="M.2 {form.height / 2}H{form.width}" stroke-width={form.height} />
    {:else}
      <path d={form.path} fill="url(#lw-floor-{cellar ? 'downstairs' : type})" />
    {/if}
    <path class="pooled" d={form.path} stroke-width="0.9" />
    <path class="pooled" d={form.path} stroke-width="0.5" />
    {#each furnish(tile) as { piece, at, angle }, index (index)}
      <use href="#lw-{piece}" transform="translate({at}) rotate({angle})" />
    {/each}
    <path class={['wall', { hedge: type === 'outdoor' }]} d={form.path} />
  </g>
  {#if fence}
    <path class="rail" d={fence} />
    <path class="posts" d={fence} />
  {/if}
  {#each tile.doors as { x, y, side, dark }, index (index)}
    {const state = $derived(doors?.[index] ?? 'external')}
    <g
      transform="translate({doorPoint(x, y, side)}) rotate({ANGLE[side]}) scale({doorSize(state)})"
    >
      <DoorSign {state} dark={dark || down} swings={form.height > 1} />
    </g>
  {/each}
</g>

<style>
  .wash {
    fill: var(--wash);
  }

  .pooled,
  .wall,
  .treads,
  .rail,
  .posts {
    fill: none;
  }

  .pooled {
    stroke: var(--deep);
    stroke-opacity: 0.13;
  }

  .wall {
    stroke: var(--lw-wall);
    stroke-width: 0.22;
  }

  .hedge {
    stroke: var(--lw-fence);
    stroke-width: 0.16;
  }

  .treads {
    stroke: var(--lw-wall);
    stroke-dasharray: 0.04 0.24;
    stroke-opacity: 0.6;
  }

  .rail {
    stroke: var(--lw-fence);
    stroke-width: 0.12;
  }

  .posts {
    stroke: var(--lw-fence);
    stroke-dasharray: 0.11 0.19;
    stroke-width: 0.38;
  }
</style>
