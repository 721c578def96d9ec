// Solid signs that still read at 12 px, each in a box of 16 by 16.

import type { Effect, RoomType } from '../model/tiles';

export const TYPE_GLYPHS: Record<RoomType, string> = {
  living:
    'M4.5 3h7Q13 3 13 4.5V6q-2 0-2 2v1H5V8q0-2-2-2V4.5Q3 3 4.5 3M1.5 7H4v3h8V7h2.5v5.5H13V14h-1.5v-1.5h-7V14H3v-1.5H1.5z',
  activity: 'M5.5 3 13.5 1.5v9.3a2.2 2 0 1 1-1.6-1.9V5L7.1 5.9v6.4a2.2 2 0 1 1-1.6-1.9z',
  sleeping: 'M7.5 1.8A6.3 6.3 0 1 0 14.1 10 5.2 5.2 0 0 1 7.5 1.8z',
  outdoor: 'M8 .8 12 6.5h-1.7l3.5 5.5H9v3H7v-3H2.2l3.5-5.5H4z',
  utility:
    'M11.5 1.7a4 4 0 0 0-4.8 5.1L2 11.5A1.7 1.7 0 0 0 4.5 14l4.7-4.7a4 4 0 0 0 5.1-4.8L11.8 7 9.5 6.5 9 4.2z',
  food: 'M3 2h1.2v3.5h.7V2h1.2v3.5h.7V2H8v4.5Q8 8 6.4 8.3V14H4.6V8.3Q3 8 3 6.5zM12.8 1.8V14H11V9.5H9.5q0-6.5 3.3-7.7z',
  corridor: 'M2.5 13.5v-6a5.5 5.5 0 0 1 11 0v6h-3v-6a2.5 2.5 0 0 0-5 0v6z',
  downstairs: 'M1.5 2.5h4.8v3.2h3.2v3.2h3.2v3.2h2v2h-4.2v-3.2H7.3V7.7H4.1V4.7H1.5z',
};

export const EFFECT_GLYPHS: Record<Effect, string> = {
  connection:
    'M4.5 4H7v2H4.5a2 2 0 0 0 0 4H7v2H4.5a4 4 0 0 1 0-8M9 4h2.5a4 4 0 0 1 0 8H9v-2h2.5a2 2 0 0 0 0-4H9zM4.5 7h7v2h-7z',
  adjacent:
    'M1 2.5h6.4v3H1zM8.6 2.5H15v3H8.6zM1 6.5h2.8v3H1zM5 6.5h6v3H5zM12.2 6.5H15v3h-2.8zM1 10.5h6.4v3H1zM8.6 10.5H15v3H8.6z',
  castle: 'M2 2h2.8v2h1.8V2h2.8v2h1.8V2H14v12h-4v-3a2 2 0 0 0-4 0v3H2z',
};

const HEAD = 31;
const BADGE = 14;

/** The width of a centre effect's chip, whose badges close up to keep within `most` pixels. */
export function effectWidth(types: number, most = Infinity): number {
  const closest = HEAD + BADGE + (types - 1) * 7 + 2;
  return Math.max(closest, Math.min(most, HEAD + types * (BADGE + 1) + 1));
}

export function effectBadgeX(index: number, types: number, width: number): number {
  return HEAD + (index * (width - HEAD - BADGE - 2)) / Math.max(1, types - 1);
}

export const TICK = 9;

export const markWidth = (points: number | null, complete: boolean) =>
  (points === null ? 18 : 20 + 7.5 * String(points).length) + (complete ? TICK : 0);
