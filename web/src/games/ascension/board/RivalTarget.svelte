<!-- Makes a whole village the thing to point at, for a move that is aimed at a hand. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Eye from '~icons/lucide/eye';
  import { t } from '$/i18n/index.svelte';
  import type { Turn } from '../turn/turn.svelte';
  import { forecast } from '../words/moves';

  const { turn, seat }: { turn: Turn; seat: number } = $props();
  const play = $derived(turn.play);
  const offer = $derived(turn.offerOn(seat));
  const refusal = $derived(turn.refusalOn(seat));
  const verb = $derived(offer && ('verb' in offer ? offer.verb : offer.kind));
  const chosen = $derived(offer !== undefined && offer.text === play.pending?.text);
</script>

{#if offer}
  <button
    class={['whole offer', { chosen, beckon: offer.text === turn.suggested?.text }]}
    data-target={offer.text}
    data-choice
    onclick={() => turn.take(offer)}
  >
    <span class="spoken-only">{forecast(play, offer)}</span><b aria-hidden="true">
      {#if chosen}<Check />{:else if verb === 'look'}<Eye />{/if}
      {t(`ascension.rival.${verb}`, { count: 'count' in offer ? offer.count : 0 })}
    </b>
  </button>
{:else if refusal}
  <button class="whole" tabindex="-1" onclick={() => play.refuse(refusal)}>
    <b>{play.why(refusal)}</b>
  </button>
{/if}

<style>
  .whole {
    position: absolute;
    inset: 2px;
    z-index: 3;
    display: grid;
    place-items: start center;
    padding-top: var(--space-2);
    border-radius: var(--radius-lg);
  }

  b {
    max-width: 94%;
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--structure);
    color: var(--paper);
    font-size: clamp(12px, 5cqw, 16px);
    font-weight: 700;
    line-height: 1.2;
  }

  .offer {
    background: color-mix(in srgb, var(--leaf-gold) 8%, transparent);
    box-shadow:
      inset 0 0 0 2px var(--leaf-gold),
      0 0 0 1px var(--print);
  }

  .offer b {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 8px;
    border: 1px solid var(--print);
    background: var(--leaf-gold);
    color: var(--print);
  }

  @media (hover: hover) {
    .offer:hover {
      box-shadow:
        inset 0 0 0 4px var(--leaf-gold),
        0 0 0 1px var(--print);
    }
  }

  .chosen b {
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
