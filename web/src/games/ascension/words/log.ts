// Events as sentences and sounds, and which of them are still news.

import { t } from '$/i18n/index.svelte';
import type { Sound } from '$/ui/sound';
import { seatOf, type AscensionPlay } from '../model/play';
import type { Event } from '../schema';
import { particulars } from './moves';
import { listed } from './names';

export function logLine(event: Event, play: AscensionPlay): string | null {
  if (event.kind === 'turn' || (event.kind === 'deal' && !event.count)) return null;
  if (event.kind === 'end') return t(`ascension.ending.${event.reason}`);
  const cards = ('cards' in event && event.cards) || [];
  return t(`ascension.log.${event.kind}`, {
    ...particulars(play, event),
    name: event.kind === 'reshuffle' ? null : play.name(event.seat),
    seen: cards.length > 0,
    cards: listed(play, cards),
  });
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  build: 'build',
  barricade: 'build',
  wizard: 'reward',
  roof: 'reward',
  hit: 'hit',
  seize: 'hit',
  steal: 'card',
  raid: 'hit',
  draw: 'card',
  discard: 'card',
};

export const sound = (event: Event) => SOUNDS[event.kind] ?? null;

const OPENERS = ['pass', 'build', 'roof', 'wizard', 'barricade', 'action'];

/** All that has happened since the oldest of the seats' latest plays. */
export function lastRound({ events, view }: AscensionPlay): Event[] {
  let start = events.length;
  for (let plays = 0; start > 0 && plays < view.players.length;) {
    if (OPENERS.includes(events[--start].kind)) plays++;
  }
  return events.slice(start);
}

export const playOf = (round: Event[], seat: number) =>
  round.find((event) => seatOf(event) === seat && OPENERS.includes(event.kind));
