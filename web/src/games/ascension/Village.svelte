<!-- One seat's hill: its castle, yard and Wizard, and the marks of the last round. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import Check from '~icons/lucide/check';
  import Skip from '~icons/lucide/skip-forward';
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { art, cardOf, nameOf, tipOf } from './cards';
  import Castle from './Castle.svelte';
  import { logLine, playOf } from './log';
  import { land, topple } from './motion';
  import Plate from './Plate.svelte';
  import type { Turn } from './turn.svelte';
  import type { GameEvent } from './types';
  import { forecast } from './words';
  import Yard from './Yard.svelte';

  const { turn, seat, round }: { turn: Turn; seat: number; round: GameEvent[] } = $props();
  const play = $derived(turn.play);
  const { wizard, height } = $derived(play.view.players[seat]);
  const pending = $derived(seat === play.seat ? play.pending : null);
  const floors = $derived(
    Math.max(play.view.castle_height, pending?.kind === 'build' ? pending.height : height),
  );
  const offer = $derived(turn.offerOn(seat));
  const refusal = $derived(turn.refusalOn(seat));
  const chosen = $derived(offer !== undefined && offer.text === play.pending?.text);
  const absorber = $derived(
    turn.targets
      .map((aim) => aim.kind === 'hit' && aim.rival === seat && aim.absorbed_by)
      .find(Boolean),
  );
  const played = $derived(playOf(round, seat));
  const losses = $derived(
    round.filter(
      (event) => (event.kind === 'hit' || event.kind === 'seize') && event.rival === seat,
    ),
  );
  const lit = $derived.by(() => {
    const event = play.spotlight;
    return event !== null && ('rival' in event ? event.rival : event.seat) === seat;
  });
  const story = (events: GameEvent[]) => events.flatMap((event) => logLine(event, play) ?? []);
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
      <svg class="mound" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 17C8 14 12 0 50 0s42 14 50 17C80 21 20 21 0 17z" fill="var(--mound)" />
        <path
          class="crest"
          d="M0 17C8 14 12 0 50 0s42 14 50 17M14 14l-1-2m1 2 1-2.5M84 15l-1-2m1 2 1-2.5M30 17l-1-2m1 2 1-2.5"
        />
      </svg>
      {#if wizard}<div class="ward" in:land={play}></div>{/if}
      <Castle {turn} {seat} {round} />
      <Yard {turn} {seat} {round} />
      {#if wizard}
        {const card = $derived(cardOf(play, wizard.card))}
        <button
          class="wizard"
          tabindex="-1"
          aria-label={nameOf(card)}
          in:land={play}
          out:topple={play}
          {@attach tip(() => tipOf(card))}
        >
          <img src={art('village/wizard')} alt="" draggable="false" />
          {#if wizard.hits > 1}<b class="chip">{wizard.hits}</b>{/if}
        </button>
      {:else if pending?.kind === 'wizard'}
        <img class="wizard coming" src={art('village/wizard')} alt="" />
      {/if}
      {#if losses.length && !turn.targets.length}
        <button
          class="smoke"
          tabindex="-1"
          aria-label={story(losses).join(' ')}
          {@attach tip(() => ({ text: story(losses) }))}
        >
          <svg viewBox="0 0 24 40" aria-hidden="true">
            <path
              d="M11 30c-8-3-2-8-6-11-6-5-1-11 3-10 0-9 13-10 13-2 4 4 1 9-3 9 2 6-6 6-4 14z"
              fill="var(--stone)"
            />
            <path d="M12 39c-9 0-9-8-5-13l2 4c0-5 2-7 5-9-1 6 5 7 5 12q0 6-7 6z" fill="#f08a34" />
          </svg>
        </button>
      {/if}
      {#if played && !turn.targets.length}
        <button
          class="played"
          tabindex="-1"
          aria-label={story([played])[0]}
          {@attach tip(() => ({
            title: t('ascension.last_turn'),
            text: story(round.slice(round.indexOf(played)).filter((event) => event.seat === seat)),
          }))}
        >
          {#if 'card' in played}<img
              src={art(cardOf(play, played.card).effect)}
              alt=""
            />{:else}<Skip />{/if}
          {#if played.kind === 'action'}<span><Shield seat={played.rival} size={16} /></span>{/if}
        </button>
      {/if}
      {#if absorber}<p class="absorber">{t(`ascension.absorbs.${absorber}`)}</p>{/if}
    </div>
    {#if offer}
      <button
        class={['whole offer', { chosen, beckon: offer.text === turn.suggested?.text }]}
        aria-label={forecast(play, offer)}
        data-target={offer.text}
        data-choice
        onclick={() => turn.take(offer)}
      >
        <span>
          {#if chosen}<Check />{:else if offer.kind === 'look'}<Eye />{/if}
          {t(`ascension.rival.${offer.kind}`, { count: 'count' in offer ? offer.count : 0 })}
        </span>
      </button>
    {:else if refusal}
      <button class="whole" tabindex="-1" onclick={() => play.refuse(refusal)}>
        <span>{play.why(refusal)}</span>
      </button>
    {/if}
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
    height: calc(var(--ground) + var(--floor) * 0.7 + 14px);
    overflow: visible;
  }

  .crest {
    fill: none;
    stroke: var(--print);
    stroke-opacity: 0.55;
    vector-effect: non-scaling-stroke;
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

  .wizard,
  .smoke,
  .played {
    position: absolute;
    cursor: help;
  }

  .wizard {
    bottom: calc(var(--ground) * 0.85);
    left: max(0px, var(--castle-at) - var(--castle-width) / 2 - var(--wizard));
    width: var(--wizard);
  }

  .wizard img,
  .played img,
  .smoke svg {
    display: block;
    width: 100%;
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

  .smoke {
    bottom: var(--ground);
    left: calc(var(--castle-at) + var(--castle-width) * 0.26);
    width: calc(var(--floor) * 0.7);
    stroke: var(--print);
  }

  .played {
    bottom: calc(var(--ground) + var(--floor) * var(--floors-drawn) * 0.92);
    left: max(0px, var(--castle-at) - var(--castle-width) / 2 - var(--plot));
    display: grid;
    place-items: center;
    width: calc(var(--plot) * 0.85);
    min-width: 24px;
    aspect-ratio: 63 / 88;
    border: 2px solid var(--paper);
    border-radius: 4px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--print),
      var(--shadow);
    color: var(--print);
    rotate: -7deg;
  }

  .played span {
    position: absolute;
    right: -9px;
    bottom: -9px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--surface);
  }

  .absorber,
  .whole span {
    max-width: 100%;
    padding: 2px 6px;
    border-radius: 6px;
    background: var(--structure);
    color: var(--paper);
    font-size: clamp(12px, 5cqw, 16px);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }

  .absorber {
    position: absolute;
    bottom: min(100% - 2.8em, var(--ground) + var(--floor) * (var(--floors-drawn) + 0.7));
    left: min(50%, var(--castle-at));
    width: max-content;
    translate: -50%;
    pointer-events: none;
  }

  .whole {
    position: absolute;
    inset: 2px;
    z-index: 3;
    display: grid;
    place-items: center;
    border-radius: var(--radius-lg);
  }

  .offer {
    background: color-mix(in srgb, var(--leaf-gold) 16%, transparent);
    box-shadow:
      inset 0 0 0 2px var(--leaf-gold),
      0 0 0 1px var(--print);
  }

  .offer span {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 8px;
    border: 1px solid var(--print);
    background: var(--leaf-gold);
    color: var(--print);
  }

  .chosen span,
  .offer:hover span {
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
