<!-- Holds up the cards that the player has just seen, taken or lost, until they do anything else. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { ms } from '$/ui/motion';
  import CardFace from '../art/CardFace.svelte';
  import { bundles } from '../model/cards';
  import type { AscensionPlay } from '../model/play';
  import type { Event } from '../schema';
  import { logLine } from '../words/log';

  const SHOWN_MS = 4500;

  const { play, hidden }: { play: AscensionPlay; hidden: boolean } = $props();
  let shown = $state.raw<{ event: Event; cards: string[] } | null>(null);
  const dismiss = () => (shown = null);

  $effect(() => {
    for (const event of play.fresh) {
      if (!('rival' in event && 'cards' in event && event.cards) || event.rival === null) continue;
      const surprised = ['raid', 'rival_draw'].includes(event.kind) ? event.rival : event.seat;
      if (play.seat === surprised || event.kind === 'steal') shown = { event, cards: event.cards };
    }
  });

  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onpointerdown={dismiss} onkeydown={dismiss} />

<!--  The live region has read it out already. -->
{#if shown && !hidden}
  <div class="glimpse panel" aria-hidden="true" data-overlay in:fade={{ duration: ms(200) }}>
    <p>{logLine(shown.event, play)}</p>
    <div>
      {#each bundles(play, shown.cards) as { card, count } (card.id)}
        <span><CardFace {play} {card} {count} /></span>
      {/each}
    </div>
  </div>
{/if}

<style>
  .glimpse {
    position: absolute;
    bottom: var(--space-2);
    left: 50%;
    z-index: 5;
    display: grid;
    gap: var(--space-2);
    width: max-content;
    max-width: 94%;
    padding: var(--space-2) var(--space-3) var(--space-3);
    box-shadow: var(--shadow-lg);
    font-size: var(--text-sm);
    text-align: center;
    translate: -50%;
    pointer-events: none;
  }

  .glimpse div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }

  span {
    width: clamp(3.75rem, 12cqmin, 6.5rem);
  }
</style>
