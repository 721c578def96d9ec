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
    // Whom a step fell on.
    victim: 'rival' in event ? play.name(event.rival ?? event.seat) : null,
    when: 'when' in event ? event.when.replace(' ', '_') : null,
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
  react: 'reward',
  rival_draw: 'card',
  forfeit: 'card',
  recover: 'card',
  skip: 'hit',
};

export const sound = (event: Event) => SOUNDS[event.kind] ?? null;

const PLAYS = ['build', 'roof', 'wizard', 'barricade', 'action', 'react'];
const OPENERS = [...PLAYS, 'pass', 'skipped'];

/** All that has happened since the first play in the oldest of the seats' latest turns. */
export function lastRound({ events, view }: AscensionPlay): Event[] {
  let start = events.length;
  let [turns, begun] = [0, false];
  for (let at = start - 1; at >= 0 && turns < view.players.length; at--) {
    if (OPENERS.includes(events[at].kind)) [start, begun] = [at, true];
    else if (events[at].kind === 'turn' && begun) [turns, begun] = [turns + 1, false];
  }
  return events.slice(start);
}

export const playsOf = (round: Event[], seat: number) =>
  round.filter((event) => seatOf(event) === seat && PLAYS.includes(event.kind));
