<!-- A room on the Lab page; without one, the floors and outlines that all of them refer to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Defs from '../art/Defs.svelte';
  import Picture from '../art/Picture.svelte';
  import { tileSetOf, provideTileSet } from '../model/tiles';
  import type { Components, Room } from '../schema';

  const { row, components }: { row?: Room; components: Components } = $props();
  provideTileSet(untrack(() => ({ ...components, rooms: row ? [] : components.rooms })));
</script>

{#if row}
  <div><Picture tile={tileSetOf({ ...components, rooms: [row] }).tile(row.name)} /></div>
{:else}
  <Defs />
{/if}

<style>
  div {
    width: 7.5rem;
    height: 7.5rem;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--lw-paper);
  }
</style>
