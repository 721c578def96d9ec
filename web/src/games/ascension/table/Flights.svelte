<!-- Cards crossing the table, so that one sees who did what to whom. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ms } from '$/ui/motion';
  import { FLIGHT_MS } from '../art/motion';
  import { art, pictureOf } from '../art/pictures';
  import { cardOf } from '../model/cards';
  import { seatOf, type AscensionPlay } from '../model/play';
  import type { Event } from '../schema';

  interface Flight {
    picture: string;
    /** The `data-anchor`s that it passes. It pauses, enlarged, at the middle one of three. */
    path: string[];
    delay: number;
  }

  /** More events than this are a jump through a replay, and not a turn. */
  const MOST_EVENTS = 16;
  const MOST_CARDS = 4;
  const STAGGER_MS = 110;

  const { play }: { play: AscensionPlay } = $props();
  let flights = $state.raw<Flight[]>([]);

  function flightsOf(event: Event): Flight[] {
    const hand = `hand-${seatOf(event)}`;
    const picture = (card?: string) => (card ? pictureOf(cardOf(play, card)) : 'back');
    const one = (card: string, ...path: string[]) => [{ picture: picture(card), path, delay: 0 }];
    const several = (
      { count, cards }: { count: number; cards: string[] | null },
      ...path: string[]
    ) =>
      Array.from({ length: Math.min(count, MOST_CARDS) }, (_, index) => ({
        picture: picture(cards?.[index]),
        path,
        delay: FLIGHT_MS + index * STAGGER_MS,
      }));
    switch (event.kind) {
      case 'build':
      case 'roof':
      case 'wizard':
      case 'barricade':
        return one(event.card, hand, `castle-${event.seat}`);
      case 'action':
        return one(event.card, hand, `roof-${event.rival ?? event.seat}`, 'discards');
      case 'react':
        // One that is built has an event of its own.
        if (cardOf(play, event.card).face?.row) return [];
        return one(event.card, hand, `roof-${event.seat}`, 'discards');
      case 'trigger': {
        const castle = `castle-${event.seat}`;
        const end = event.when === 'destroyed' ? 'discards' : castle;
        return one(event.card, castle, `roof-${event.seat}`, end);
      }
      case 'forfeit':
        return several(event, `hand-${event.rival ?? event.seat}`, 'discards');
      case 'recover':
        return several(event, 'discards', `hand-${event.rival ?? event.seat}`);
      case 'rival_draw':
        return several(event, 'pile', `hand-${event.rival}`);
      case 'seize':
        return several(
          { count: 1, cards: [event.target] },
          `castle-${event.rival}`,
          event.to === 'hand' ? hand : `castle-${event.seat}`,
        );
      case 'discard':
        return one(event.card, hand, 'discards');
      case 'steal':
        return several(event, `hand-${event.rival}`, hand);
      case 'raid':
        return several(event, `hand-${event.rival}`, 'discards');
      case 'draw':
        return several(event, 'pile', hand);
      case 'reshuffle':
        return several({ count: event.count, cards: null }, 'discards', 'pile');
      default:
        return [];
    }
  }

  $effect(() => {
    const { fresh } = play;
    if (!ms(1) || fresh.length > MOST_EVENTS) return;
    untrack(() => (flights = [...flights, ...fresh.flatMap(flightsOf)]));
  });

  function fly(card: HTMLElement, flight: Flight) {
    const sky = card.parentElement!;
    const origin = sky.getBoundingClientRect();
    const [from, next, last] = flight.path.map((anchor) => {
      const box = (
        sky.parentElement!.querySelector(`[data-anchor="${anchor}"]`) ?? sky
      ).getBoundingClientRect();
      return `calc(${box.x + box.width / 2 - origin.x}px - 50%) calc(${box.y + box.height / 2 - origin.y}px - 50%)`;
    });
    const stops = last
      ? [
          { translate: next, scale: 1.4, rotate: '-6deg', offset: 0.3 },
          { translate: next, scale: 1.5, rotate: '4deg', offset: 0.7, easing: 'ease-in' },
          { translate: last, scale: 0.7, opacity: 1 },
        ]
      : [
          { translate: next, scale: 1, opacity: 1, offset: 0.8 },
          { translate: next, scale: 0.7, opacity: 0 },
        ];
    const animation = card.animate(
      [{ translate: from, scale: 0.6, opacity: 1, easing: 'ease-out' }, ...stops],
      { delay: flight.delay, duration: FLIGHT_MS * (last ? 3.2 : 1.3) },
    );
    animation.onfinish = () => (flights = flights.filter((other) => other !== flight));
    return () => animation.cancel();
  }
</script>

<div class="flights" aria-hidden="true">
  {#each flights as flight (flight)}
    <img src={art(flight.picture)} alt="" {@attach (card) => fly(card, flight)} />
  {/each}
</div>

<style>
  .flights {
    position: absolute;
    inset: 0;
    z-index: 6;
    pointer-events: none;
  }

  img {
    position: absolute;
    width: clamp(3rem, 9cqmin, 5rem);
    aspect-ratio: 63 / 88;
    object-fit: cover;
    border: 2px solid var(--paper);
    border-radius: 5px;
    box-shadow:
      0 0 0 1px var(--print),
      var(--shadow-lg);
    opacity: 0;
  }
</style>
