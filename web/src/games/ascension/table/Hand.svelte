<script lang="ts">
  import { fly } from 'svelte/transition';
  import { t } from '$/i18n/index.svelte';
  import { ms } from '$/ui/motion';
  import { tip } from '$/ui/tip.svelte';
  import CardFace from '../art/CardFace.svelte';
  import { FLIGHT_MS } from '../art/motion';
  import { bundles } from '../model/cards';
  import type { Turn } from '../turn/turn.svelte';
  import { tipOf } from '../words/names';
  import { fan } from './fan';

  const { turn, onpick }: { turn: Turn; onpick: (card: string) => void } = $props();
  const play = $derived(turn.play);
  let boxWidth = $state(0);
  let boxHeight = $state(0);
  const held = $derived(bundles(play, play.view.hand ?? []));
  const { width, step, slots } = $derived(fan(held.length, boxWidth, boxHeight));
</script>

<div
  class="hand"
  role="group"
  aria-label={t('ascension.hand')}
  data-anchor="hand-{play.seat}"
  bind:clientWidth={boxWidth}
  bind:clientHeight={boxHeight}
>
  {#each boxWidth ? held : [] as { card, count }, index (card.id)}
    {const offered = $derived(turn.offersOf(card.id).length > 0)}
    {const lifted = $derived(turn.lifted === card.id)}
    {const refusal = $derived(turn.refusalOf(card.id))}
    <button
      class={{
        offered,
        glowing: offered && !play.source.script && (lifted || !turn.lifted),
        refused: refusal,
        beckon: offered && !lifted && turn.suggested?.card === card.id,
      }}
      style:width="{width}px"
      style:left="{slots[index]?.left}px"
      style:top="{slots[index]?.top}px"
      style:--degrees="{slots[index]?.degrees}deg"
      style:--step="{step}px"
      aria-pressed={lifted}
      data-card={card.id}
      data-choice={(offered && !turn.targets.length && !turn.ready) || undefined}
      onclick={() => onpick(card.id)}
      in:fly={{ y: -30, delay: ms(FLIGHT_MS), duration: ms(250) }}
      {@attach tip(
        () => (lifted ? null : { ...tipOf(play, card), refusal: refusal && play.why(refusal) }),
        { tap: false },
      )}
    >
      <CardFace {play} {card} {count} covered={step < width * 0.84 && !lifted} />
    </button>
  {/each}
  {#if !held.length}<p>{t('ascension.hand_empty')}</p>{/if}
</div>

<style>
  .hand {
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    isolation: isolate;
  }

  button {
    --showing: var(--step);
    position: absolute;
    border-radius: 7% / 5%;
    rotate: var(--degrees);
    transition:
      left 0.25s,
      top 0.25s,
      rotate 0.2s,
      scale 0.15s,
      translate 0.15s;
  }

  .offered {
    translate: 0 -3%;
  }

  .glowing {
    box-shadow:
      0 0 0 3px var(--leaf-gold),
      0 0 12px 3px var(--leaf-gold);
  }

  .beckon {
    --focus: var(--leaf-gold);
    z-index: 1;
    translate: 0 -6%;
  }

  .beckon::before {
    content: '';
    position: absolute;
    bottom: 100%;
    left: calc(50% - 12px);
    border: 12px solid transparent;
    border-top: 16px solid var(--vermilion);
    border-bottom-width: 4px;
  }

  .refused {
    --card-filter: saturate(0.5) contrast(0.72) brightness(0.95);
  }

  [aria-pressed='true'],
  :focus-visible {
    --card-filter: none;
    --showing: 100%;
    z-index: 1;
  }

  [aria-pressed='true'] {
    rotate: 0deg;
    translate: 0 -9%;
    scale: 1.08;
  }

  :focus-visible {
    z-index: 2;
    outline-color: var(--paper);
    box-shadow: 0 0 0 8px var(--focus);
  }

  @media (hover: hover) {
    button:hover {
      --card-filter: none;
    }

    .offered:hover:not([aria-pressed='true']) {
      translate: 0 -7%;
    }
  }

  p {
    padding: var(--space-3) var(--space-5);
    border: 1px dashed var(--paper);
    border-radius: var(--radius);
    background: var(--water);
    color: var(--paper);
  }
</style>
