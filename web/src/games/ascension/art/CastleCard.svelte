<!-- A card of the castle. A designed one bears its picture. -->
<script lang="ts">
  import { floorsOf, type Card } from '../model/cards';
  import Emblem from './Emblem.svelte';
  import Storey from './Storey.svelte';

  const { card }: { card: Card } = $props();
</script>

<Storey floors={floorsOf(card)} gilded={card.effect === 'blessing'} />
{#if card.does}<span><Emblem {card} /></span>{/if}

<style>
  span :global(.emblem) {
    bottom: 0;
    left: 50%;
    width: calc(var(--floor) * 0.72);
    translate: -50%;
  }
</style>
