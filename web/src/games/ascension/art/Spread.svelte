<!-- Cards laid out to be read. -->
<script lang="ts">
  import { tip } from '$/ui/tip.svelte';
  import { bundles } from '../model/cards';
  import type { AscensionPlay } from '../model/play';
  import { tipOf } from '../words/names';
  import CardFace from './CardFace.svelte';

  const { play, cards, empty }: { play: AscensionPlay; cards: string[]; empty: string } = $props();
</script>

{#if cards.length}
  <ul class="spread">
    {#each bundles(play, cards) as { card, count } (card.id)}
      <li>
        <button {@attach tip(() => tipOf(play, card))}>
          <CardFace {play} {card} {count} />
        </button>
      </li>
    {/each}
  </ul>
{:else}
  <p class="soft">{empty}</p>
{/if}

<style>
  .spread {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(4.25rem, 17vw, 8.25rem), 1fr));
    gap: var(--space-3);
    padding: var(--space-2) 0;
  }

  button {
    display: block;
    width: 100%;
    cursor: help;
  }
</style>
