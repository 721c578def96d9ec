<!-- A card on the Lab page. -->
<script lang="ts">
  import CardFace from '../CardFace.svelte';
  import '../theme.css';
  import type { Card, Game } from '../types';

  const { row, options }: { row?: Card; options: Game['options'] } = $props();
</script>

{#if row}
  <div data-game="ascension"><CardFace play={{ options } as Game} card={row} /></div>
{/if}

<style>
  div {
    width: 7.8rem;
  }
</style>
