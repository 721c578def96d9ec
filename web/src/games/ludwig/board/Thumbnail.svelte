<!-- A castle at a glance. -->
<script lang="ts">
  import { bounds, transform, union } from '../model/geometry';
  import { useBox } from '../model/tiles';
  import type { Built } from '../types';

  const { castle }: { castle: Built[] } = $props();
  const box = useBox();
  const { x, y, width, height } = $derived(
    union([
      { x: -3, y: -2, width: 9, height: 7 },
      ...castle.map((built) => bounds(box.tile(built.name).form, built)),
    ]),
  );
</script>

<svg viewBox="{x - 0.5} {y - 0.5} {width + 1} {height + 1}" aria-hidden="true">
  {#each castle as built, index (index)}
    {const { form, type } = $derived(box.tile(built.name))}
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
