<!-- A building on the Lab page. -->
<script lang="ts">
  import Tile from '../art/Tile.svelte';
  import '../art/colours.css';
  import { bounds, cellsOf, U } from '../model/geometry';

  const { row }: { row?: { id: string; outline: string[] } } = $props();
</script>

{#if row}
  {const cells = $derived(cellsOf(row.outline))}
  {const { x, y, w, h } = $derived(bounds(cells))}
  {const side = $derived(Math.max(3, w, h) + 0.4)}
  <svg
    class="arkadia"
    viewBox="{(x + (w - side) / 2) * U} {(y + (h - side) / 2) * U} {side * U} {side * U}"
  >
    <Tile card={{ building: row.id, family: 'cloth' }} {cells} finished />
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 7.5rem;
    height: 7.5rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface), #8fae55 55%);
  }
</style>
