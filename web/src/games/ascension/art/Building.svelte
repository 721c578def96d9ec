<!-- A card of the yard. A designed one is a hall with its picture for a sign. -->
<script lang="ts">
  import type { Card } from '../model/cards';
  import Emblem from './Emblem.svelte';
  import { art } from './pictures';

  const { card }: { card: Card } = $props();
</script>

{#if card.effect}
  <img src={art(`village/${card.effect}`)} alt="" draggable="false" />
{:else}
  <span class="hall">
    <svg viewBox="0 0 40 48" preserveAspectRatio="none" aria-hidden="true">
      <path d="M3 43h34v4H3z" fill="var(--stone)" />
      <path d="M5 14h30v29H5z" fill="var(--plaster)" />
      <path d="M1 15q7-3 11-11h16q4 8 11 11z" fill="var(--eaves)" />
      <path d="M10 1.5h20v3H10z" fill="var(--timber)" />
    </svg>
    <Emblem {card} />
  </span>
{/if}

<style>
  img,
  .hall,
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .hall {
    --emblem-radius: 12%;
    position: relative;
  }

  svg {
    stroke: var(--print);
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  .hall :global(.emblem) {
    bottom: 12%;
    left: 18%;
    width: 64%;
  }
</style>
