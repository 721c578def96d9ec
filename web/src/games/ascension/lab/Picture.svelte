<!-- A card on the Lab page. -->
<script lang="ts">
  import CardFace from '../art/CardFace.svelte';
  import '../art/theme.css';
  import type { AscensionPlay } from '../model/play';
  import type { CardRow } from '../schema';

  const { row, options }: { row?: CardRow; options: AscensionPlay['options'] } = $props();
</script>

{#if row}
  <div data-game="ascension"><CardFace play={{ options } as AscensionPlay} card={row} /></div>
{/if}

<style>
  div {
    width: 7.8rem;
  }
</style>
