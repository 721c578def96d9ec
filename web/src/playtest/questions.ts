import type { Feedback } from '$/api/schema';
import type { TableAnswer } from '$/api/types';

export const QUESTIONS = ['fun', 'clarity', 'length', 'again'] as const;
export const SCALE = [1, 2, 3, 4, 5];
export const BLANK: Feedback = { fun: null, clarity: null, length: null, again: null, comment: '' };

/** This browser's seats that are done with a playtest's game. */
export function seatsToAsk({ playtest, seats, status, view }: TableAnswer): number[] {
  if (!playtest || !view) return [];
  return [...seats.keys()].filter(
    (n) => seats[n].mine && (status === 'over' || seats[n].quit || seats[n].resigned),
  );
}
