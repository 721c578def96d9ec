<!-- One seat's hill: its castle, yard and Wizard, and the marks of the last round. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import Emblem from '../art/Emblem.svelte';
  import { land, topple } from '../art/motion';
  import { art } from '../art/pictures';
  import { cardOf } from '../model/cards';
  import { seatOf } from '../model/play';
  import type { Event } from '../schema';
  import type { Turn } from '../turn/turn.svelte';
  import { named, nameOf, tipOf } from '../words/names';
  import Aftermath from './Aftermath.svelte';
  import Castle from './Castle.svelte';
  import Plate from './Plate.svelte';
  import RivalTarget from './RivalTarget.svelte';
  import Tokens from './Tokens.svelte';
  import Yard from './Yard.svelte';

  /** Events whose `rival` is their cause, and not their victim. */
  const ANSWERS = ['react', 'no_reaction', 'trigger'];

  const { turn, seat, round }: { turn: Turn; seat: number; round: Event[] } = $props();
  const play = $derived(turn.play);
  const { wizard, height } = $derived(play.view.players[seat]);
  const pending = $derived(seat === play.seat ? play.pending : null);
  const floors = $derived(
    Math.max(play.view.castle_height, pending?.kind === 'build' ? pending.height : height),
  );
  const absorber = $derived(
    turn.targets
      .map((aim) => aim.kind === 'hit' && aim.rival === seat && aim.absorbed_by)
      .find(Boolean),
  );
  const lit = $derived.by(() => {
    const event = play.spotlight;
    if (event === null) return false;
    const fellOn = 'rival' in event && !ANSWERS.includes(event.kind) ? event.rival : null;
    return (fellOn ?? seatOf(event)) === seat;
  });
  let width = $state(0);
</script>

<section
  class={['village', { lit }]}
  style:--eaves="var(--eaves-{seat})"
  style:--floors-drawn={floors}
  aria-label={t('ascension.village', { name: play.name(seat), seat: seat + 1 })}
  data-village={seat}
  bind:clientWidth={width}
>
  <div class="scene">
    <div class="stage">
      {#if play.outcome?.winners.includes(seat)}<div class="glory"></div>{/if}
      <svg class="mound" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path
          d="M0 17C7 15 7 3 24 1q26-2 52 0c17 2 17 14 24 16C80 21 20 21 0 17z"
          fill="var(--mound)"
        />
        <path
          class="crest"
          d="M0 17C7 15 7 3 24 1q26-2 52 0c17 2 17 14 24 16M14 14l-1-2m1 2 1-2.5M84 15l-1-2m1 2 1-2.5M30 17l-1-2m1 2 1-2.5"
        />
      </svg>
      {#if wizard}<div class="ward" in:land={play}></div>{/if}
      {#if !turn.targets.length}<Aftermath {play} {seat} {round} /><Tokens {play} {seat} />{/if}
      <Castle {turn} {seat} {round} />
      <Yard {turn} {seat} {round} />
      {#if wizard}
        {const card = $derived(cardOf(play, wizard.card))}
        <button
          class="wizard"
          tabindex="-1"
          in:land={play}
          out:topple={play}
          {@attach tip(() => tipOf(play, card))}
        >
          <img src={art('village/wizard')} alt={nameOf(card)} draggable="false" />
          {#if card.does}<Emblem {card} />{/if}
          {#if wizard.hits > 1}<b class="chip">{wizard.hits}</b>{/if}
        </button>
      {:else if pending?.kind === 'wizard'}
        <img class="wizard coming" src={art('village/wizard')} alt="" />
      {/if}
      {#if absorber}<p class="absorber">
          {t(`ascension.absorbs.${absorber}`, { guard: wizard && named(play, wizard.card) })}
        </p>{/if}
    </div>
    <RivalTarget {turn} {seat} />
  </div>
  <Plate {play} {seat} compact={width < 250} />
</section>

<style>
  .village {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    border-radius: var(--radius-lg);
  }

  .lit {
    background: var(--plan-wash);
    box-shadow: 0 0 0 3px var(--focus);
  }

  .scene {
    position: relative;
    container: scene / size;
  }

  /* Everything is measured in floors. A narrow village has its yard in front of the castle. */
  .stage {
    --plot: min(24cqw, 15cqh);
    --ground: calc(var(--plot) * 1.2);
    --floor: min((100cqh - var(--ground)) / (var(--floors-drawn) + 1.75), 30cqw);
    --castle-width: min(74cqw, max(var(--floor) * 3, 4.5rem));
    --castle-at: 54%;
    --wizard: min(28cqw, var(--plot) * 1.3);
    position: absolute;
    inset: 0;
  }

  @container scene (width >= 14rem) and (aspect-ratio > 0.95) {
    .stage {
      --ground: 6cqh;
      --floor: min(94cqh / (var(--floors-drawn) + 1.75), 14.5cqw);
      --plot: min(15.5cqw, 28cqh);
      --castle-at: 45%;
      --wizard: calc(var(--plot) * 1.15);
    }
  }

  .mound {
    position: absolute;
    bottom: -14px;
    left: -3%;
    width: 106%;
    height: calc(var(--ground) + var(--floor) * 0.9 + 14px);
    overflow: visible;
  }

  .crest {
    fill: none;
    stroke: var(--print);
    stroke-opacity: 0.55;
    vector-effect: non-scaling-stroke;
  }

  .glory {
    position: absolute;
    bottom: calc(var(--ground) + var(--floor) * (var(--floors-drawn) + 1));
    left: var(--castle-at);
    width: calc(var(--floor) * 6);
    aspect-ratio: 1;
    background: radial-gradient(closest-side, #ffe596 25%, transparent);
    translate: -50% 50%;
    animation: dawn 1.6s ease-out;
    pointer-events: none;
  }

  @keyframes dawn {
    from {
      opacity: 0;

      scale: 0.2;
    }
  }

  .ward {
    position: absolute;
    inset: auto 0 0;
    height: calc(var(--ground) + var(--floor) * (var(--floors-drawn) + 1.5));
    border: 2px solid var(--ward);
    border-bottom: 0;
    border-radius: 50% 50% 0 0 / 70% 70% 0 0;
    background: color-mix(in srgb, var(--ward) 22%, transparent);
    box-shadow: inset 0 6px 18px color-mix(in srgb, var(--ward) 60%, transparent);
    mask: linear-gradient(#000 70%, transparent);
  }

  .wizard {
    position: absolute;
    cursor: help;
    bottom: calc(var(--ground) * 0.85);
    left: max(0px, var(--castle-at) - var(--castle-width) / 2 - var(--wizard));
    width: var(--wizard);
  }

  .wizard img {
    display: block;
    width: 100%;
  }

  .wizard :global(.emblem) {
    right: 0;
    bottom: 8%;
    width: 58%;
  }

  .wizard b {
    position: absolute;
    bottom: 0;
    left: 0;
  }

  .coming {
    opacity: 0.85;
    filter: drop-shadow(0 0 6px var(--leaf-gold));
  }

  .absorber {
    max-width: 100%;
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--structure);
    color: var(--paper);
    font-size: clamp(12px, 5cqw, 16px);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    position: absolute;
    bottom: min(100% - 2.8em, var(--ground) + var(--floor) * (var(--floors-drawn) + 0.7));
    left: min(50%, var(--castle-at));
    width: max-content;
    translate: -50%;
    pointer-events: none;
  }
</style>
