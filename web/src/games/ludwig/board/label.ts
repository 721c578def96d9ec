// Text on the plan never shrinks, so a tile shows as much of its label as the zoom has room for.

import { isFurnished } from '../art/furniture';
import { effectWidth, markWidth } from '../art/glyphs';
import type { Rect } from '../model/geometry';
import type { Point, Tile } from '../model/tiles';

export const LINE = 13;
const CHIP = 18;
const GAP = 2;

/** In pixels from the middle of the tile's clearing; chips by their top-left corner. */
export interface Layout {
  points: number | null;
  ticked: boolean;
  mark: Point;
  effect: Point | null;
  lines: string[];
  text: Point;
  emblem: { at: Point; size: number } | null;
}

const textWidth = (text: string) =>
  [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 12 : 6.2), 0);

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** No lines at all, if a word is too wide. */
function wrap(name: string, width: number): string[] {
  if (textWidth(name) <= width) return [name];
  const lines = [''];
  for (const { segment } of words.segment(name)) {
    if (textWidth(`${lines.at(-1)}${segment}`.trim()) > width) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  const trimmed = lines.map((line) => line.trim());
  return trimmed.every((line) => textWidth(line) <= width) ? trimmed : [];
}

export function layOut(
  tile: Tile,
  name: string,
  { score, complete }: { score: number | null; complete: boolean },
  clearing: Rect,
  scale: number,
): Layout {
  const [width, height] = [clearing.width * scale, clearing.height * scale];
  const points = score !== null && markWidth(score, false) <= width + 3 ? score : null;
  const ticked = complete && markWidth(points, true) <= width + 3;
  const mark = markWidth(points, ticked);
  const chip = tile.effect ? effectWidth(tile.effect.types.length, width - 4) : 0;
  const beside = chip > 0 && mark + GAP + chip <= width - 4;
  const below = chip > 0 && !beside && chip <= width && 2 * CHIP + GAP <= height - 2;
  const chips = below ? 2 * CHIP + GAP : CHIP;
  const row = beside ? mark + GAP + chip : mark;
  const wrapped = name ? wrap(name, width - 4) : [];
  const lines = wrapped.length * LINE + GAP + chips <= height - 4 ? wrapped : [];

  const tall = chips + (lines.length ? lines.length * LINE + GAP : 0);
  const wide = Math.max(row, below ? chip : 0, ...lines.map(textWidth));
  const limit = Math.min(width * 0.62, height * 0.62, scale * 1.6);
  // In a narrow room the corners' furniture takes up both ends.
  const ends = isFurnished(tile) && Math.min(clearing.width, clearing.height) <= 2 ? 1.5 : 0.6;
  const above = Math.min(limit, height - ends * scale - tall - GAP);
  const left = Math.min(limit, width - ends * scale - wide - 4);
  const size = Math.max(above, left);
  let [x, y] = [0, -tall / 2];
  let emblem: Layout['emblem'] = null;
  if (size >= 14 && above >= left) {
    y += (size + GAP) / 2;
    emblem = { at: [0, y - GAP - size / 2], size };
  } else if (size >= 14) {
    x = (size + 4) / 2;
    emblem = { at: [x - (wide + size) / 2 - 4, 0], size };
  }

  const top = y + tall - chips;
  let effect: Point | null = null;
  if (beside) effect = [x + row / 2 - chip, top];
  if (below) effect = [x - chip / 2, top + CHIP + GAP];
  return {
    points,
    ticked,
    mark: [x - row / 2, top],
    effect,
    lines,
    text: [x, y + LINE - 3],
    emblem,
  };
}
