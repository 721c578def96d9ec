<!-- A village's last round: the card that it played flies as a kite, and a loss leaves a fire. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { art, pictureOf } from '../art/pictures';
  import { cardOf } from '../model/cards';
  import { seatOf, type AscensionPlay } from '../model/play';
  import type { Event } from '../schema';
  import { logLine, playsOf } from '../words/log';

  const { play, seat, round }: { play: AscensionPlay; seat: number; round: Event[] } = $props();
  const plays = $derived(playsOf(round, seat));
  const played = $derived(plays.at(-1));
  const losses = $derived(
    round.filter(
      (event) =>
        (event.kind === 'seize' || (event.kind === 'hit' && event.absorbed_by !== 'block')) &&
        event.rival === seat,
    ),
  );
  const story = (events: Event[]) => events.flatMap((event) => logLine(event, play) ?? []);
</script>

{#if losses.length}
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
{#if played && 'card' in played}
  <svg class="string" viewBox="0 0 10 10" preserveAspectRatio="none" aria-hidden="true">
    <path d="M0 0Q1 8 10 10" />
  </svg>
  <button
    class="kite"
    tabindex="-1"
    aria-label={story([played])[0]}
    {@attach tip(() => ({
      title: t('ascension.last_turn'),
      text: story(round.slice(round.indexOf(plays[0])).filter((event) => seatOf(event) === seat)),
    }))}
  >
    <img src={art(pictureOf(cardOf(play, played.card)))} alt="" />
    {#if played.kind === 'action' && played.rival !== null}<span>
        <Shield seat={played.rival} size={16} />
      </span>{/if}
  </button>
{/if}

<style>
  button,
  .string {
    --kite-width: max(24px, var(--plot) * 0.8);
    --kite-left: max(3px, var(--castle-at) - var(--castle-width) / 2 - var(--plot));
    --kite-height: calc(var(--floor) * var(--floors-drawn) * 0.92);
    position: absolute;
  }

  button {
    z-index: 1;
    cursor: help;
  }

  img,
  .smoke svg {
    display: block;
    width: 100%;
  }

  img {
    aspect-ratio: 63 / 88;
    object-fit: cover;
  }

  .smoke {
    bottom: calc(var(--ground) + var(--floor) * 0.1);
    left: calc(var(--castle-at) + var(--castle-width) * 0.24);
    width: calc(var(--floor) * 0.75);
    stroke: var(--print);
  }

  .string {
    bottom: calc(var(--ground) + var(--floor) * 0.4);
    left: calc(var(--kite-left) + var(--kite-width) / 2);
    width: calc(
      var(--castle-at) - var(--castle-width) * 0.35 - var(--kite-left) - var(--kite-width) / 2
    );
    height: calc(var(--kite-height) - var(--floor) * 0.3);
    overflow: visible;
  }

  .string path {
    fill: none;
    stroke: var(--plan);
    stroke-opacity: 0.6;
    vector-effect: non-scaling-stroke;
  }

  .kite {
    bottom: calc(var(--ground) + var(--kite-height));
    left: var(--kite-left);
    width: var(--kite-width);
    aspect-ratio: 63 / 88;
    border: 2px solid var(--paper);
    border-radius: 4px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--print),
      var(--shadow);
    rotate: -9deg;
  }

  .kite span {
    position: absolute;
    right: -9px;
    bottom: -9px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--surface);
  }
</style>
