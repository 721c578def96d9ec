<!-- Everyone's score and money. Each is a tab that puts that seat's castle on the board. -->
<script lang="ts">
  import Builder from '~icons/lucide/drafting-compass';
  import { t } from '$/i18n/index.svelte';
  import SeatName from '$/table/SeatName.svelte';
  import { isForSomethingElse } from '$/ui/input';
  import { tip } from '$/ui/tip.svelte';
  import Coin from '../art/Coin.svelte';
  import Thumbnail from '../board/Thumbnail.svelte';
  import type { LudwigPlay } from '../model/play';
  import { marks, shortMarks, signed } from '../words/names';

  interface Props {
    play: LudwigPlay;
    shown: number;
    onshow: (seat: number) => void;
  }

  const { play, shown, onshow }: Props = $props();
  const { seats, master_builder } = $derived(play.view);
  let width = $state(0);
  const narrow = $derived(width / seats.length < 112);
  const isBuilder = (seat: number) => seats.length > 1 && seat === master_builder && !play.outcome;

  function explain(seat: number) {
    const { money, square_feet, bonus_cards, parts } = seats[seat];
    const known = Object.entries(parts).filter(([, points]) => points);
    return {
      title: play.name(seat),
      text: [
        t('ludwig.seat.facts', { money, square_feet, bonus_cards }),
        ...(isBuilder(seat) ? [t('ludwig.seat.builder')] : []),
        ...(known.length
          ? [
              t('ludwig.seat.parts', {
                parts: known
                  .map(([part, points]) => `${t(`ludwig.part.${part}`)} ${signed(points!)}`)
                  .join(', '),
              }),
            ]
          : []),
        t('ludwig.seat.key', { key: seat + 1 }),
      ],
    };
  }

  function onkeydown(event: KeyboardEvent) {
    const seat = Number(event.key) - 1;
    if (seats[seat] && !isForSomethingElse(event)) onshow(seat);
  }
</script>

<svelte:window {onkeydown} />

<div class="seats" role="group" aria-label={t('ludwig.seat.label')} bind:clientWidth={width}>
  {#each seats as { score, money, castle }, seat (seat)}
    <button
      class="lw-slip"
      style:--seat="var(--seat-{seat})"
      aria-pressed={seat === shown}
      data-seat={seat}
      onclick={() => onshow(seat)}
      {@attach tip(() => explain(seat), { tap: seat === shown })}
    >
      <span class="face">
        <span class="castle"><Thumbnail castle={castle.tiles} /></span>
        <span class="name"><SeatName {play} {seat} compact /></span>
        {#key score}<span class="score">
            <span class="spoken-only">{t('ludwig.seat.points')}</span>{score}
          </span>{/key}
        {#key money}<span class="money">
            {#if isBuilder(seat)}<span
                class="builder"
                role="img"
                aria-label={t('ludwig.master_builder')}
              >
                <Builder />
              </span>{:else}<Coin />{/if}{narrow ? shortMarks(money) : marks(money)}
          </span>{/key}
      </span>
    </button>
  {/each}
</div>

<style>
  .seats {
    display: grid;
    grid-auto-columns: minmax(0, 22rem);
    grid-auto-flow: column;
    gap: min(0.7cqw, var(--space-2));
    height: 100%;
  }

  button {
    container: seat / size;
    position: relative;
    border-bottom: 4px solid transparent;
    text-align: left;
  }

  [aria-pressed='true'] {
    border-color: var(--seat);
    background: color-mix(in srgb, var(--seat) 10%, var(--surface));
  }

  button:focus-visible {
    outline-offset: -3px;
  }

  .face {
    display: grid;
    grid-template: 'name name' 1fr 'score money' 1fr / auto minmax(0, 1fr);
    align-items: center;
    height: 100%;
    padding: 2px 3px 0;
    font-size: var(--text-xs);
    line-height: 1.15;
  }

  .castle {
    display: none;
    grid-area: castle;
    height: 100%;
    border-radius: 0.25rem;
    background: var(--lw-paper);
  }

  .name {
    display: flex;
    grid-area: name;
    min-width: 0;
  }

  .score {
    grid-area: score;
    font: var(--text-md) / 1 var(--font-display);
  }

  .money {
    display: flex;
    grid-area: money;
    gap: 1px;
    align-items: center;
    justify-self: end;
    white-space: nowrap;
    font-weight: 600;
  }

  .score,
  .money {
    animation: change 0.7s ease-out;
  }

  @keyframes change {
    from {
      scale: 1.35;
    }
  }

  .builder {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 0.25rem;
    background: #1f4478;
    box-shadow: inset 0 0 0 1px var(--lw-brass);
    color: #ffdf8a;
  }

  @container seat (width > 9.5rem) {
    .face {
      /* The castle gets what a three-digit score and a six-digit purse leave. */
      grid-template:
        'castle name name' 1fr 'castle score money' 1fr / min(
          100cqw - var(--figures, 7.5rem),
          115cqh
        )
        auto minmax(0, 1fr);
      column-gap: var(--space-1);
      padding: 3px 0.4rem 1px 3px;
    }

    .castle {
      display: block;
    }

    .name {
      font-size: var(--text-sm);
    }
  }

  @container seat (width > 12rem) {
    .face {
      --figures: 9.75rem;

      column-gap: 0.4rem;
      font-size: var(--text-sm);
    }

    .score {
      font-size: var(--text-lg);
    }

    .money {
      gap: 3px;
    }
  }
</style>
