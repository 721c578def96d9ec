// What the events say about the board: where things happened, and when to show them.

import { ms } from '$/ui/motion';
import type { ArkadiaPlay } from '../model/play';
import type { Event, Square } from '../schema';

const BEAT_MS = 170;

export function squaresOfEvent(event: Event | null): Square[] {
  if (!event) return [];
  if (event.kind === 'lift') return event.workers.map(({ at }) => at);
  if ('cells' in event) return event.cells;
  return 'at' in event ? [event.at] : [];
}

/** What each player put on the board in their latest turn. */
export function lastRound({ events, view }: ArkadiaPlay) {
  const starts = events.flatMap((event, index) => (event.kind === 'turn' ? [index] : []));
  return events
    .slice(starts.at(-view.players.length - (view.phase === 'over' ? 1 : 0)) ?? 0)
    .filter((event): event is Event & { kind: 'build' | 'deploy' | 'castle' } =>
      ['build', 'deploy', 'castle'].includes(event.kind),
    );
}

/** How long the first fresh event that matches waits, so that a rival's turn plays out in order. */
export function delayOf({ fresh }: ArkadiaPlay, matches: (event: Event) => boolean): number {
  const seen = fresh.filter((event) => squaresOfEvent(event).length);
  return ms(BEAT_MS * Math.min(8, Math.max(0, seen.findIndex(matches))));
}
