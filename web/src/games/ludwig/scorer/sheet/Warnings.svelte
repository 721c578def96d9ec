<!-- What one box could not have held: all of it, or what concerns one seat. -->
<script lang="ts">
  import { useTileSet } from '../../model/tiles';
  import type { Sheet } from './sheet.svelte';
  import { warningText } from './words';

  const { sheet, seat }: { sheet: Sheet; seat?: number } = $props();
  const { components } = useTileSet();
  const warnings = $derived(
    sheet.score.warnings.filter(({ seats }) => seat === undefined || seats.includes(seat)),
  );
</script>

{#if warnings.length}
  <ul class="lw-slip" data-warnings>
    {#each warnings as warning, index (index)}
      <li>{warningText(warning, sheet, components)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-left: 4px solid var(--bad);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
