<!-- A room on the Lab page; without one, the floors and outlines that all of them refer to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Defs from '../art/Defs.svelte';
  import Picture from '../art/Picture.svelte';
  import { openBox, provideBox } from '../model/tiles';
  import type { Components } from '../types';

  const { row, components }: { row?: Components['rooms'][number]; components: Components } =
    $props();
  provideBox(untrack(() => ({ ...components, rooms: row ? [] : components.rooms })));
</script>

{#if row}
  <div><Picture tile={openBox({ ...components, rooms: [row] }).tile(row.name)} /></div>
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
