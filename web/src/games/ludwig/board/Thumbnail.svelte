<!-- A castle at a glance. -->
<script lang="ts">
  import { boundsIn, transform, union } from '../model/geometry';
  import { useTileSet, type Laid } from '../model/tiles';

  const { castle }: { castle: Laid[] } = $props();
  const tileSet = useTileSet();
  const { x, y, width, height } = $derived(
    union([
      { x: -3, y: -2, width: 9, height: 7 },
      ...castle.map((built) => boundsIn(tileSet, built)),
    ]),
  );
</script>

<svg viewBox="{x - 0.5} {y - 0.5} {width + 1} {height + 1}" aria-hidden="true">
  {#each castle as built, index (index)}
    {const { form, type } = $derived(tileSet.tile(built.name))}
    <path
      class={[`lw-${type}`, { 'lw-cellar': built.down }]}
      d={form.path}
      transform={transform(form, built)}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    contain: size;
  }

  path {
    fill: var(--wash);
    stroke: var(--lw-wall);
    stroke-width: 0.75px;
    vector-effect: non-scaling-stroke;
  }
</style>
