// Which part of the board a window shows. Rectangles are in squares, and scales in pixels a square.

import { bounds, type Rect } from '../model/geometry';
import type { Square } from '../schema';

export interface Shot {
  x: number;
  y: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Squares this large are easy to hit, so the whole board is shown. */
export const ROOMY = 36;
const CLOSE = 44;
const CLOSEST = 54;

const fit = (box: Rect, pane: Size, margin: number): Shot => ({
  x: box.x + box.w / 2,
  y: box.y + box.h / 2,
  scale: Math.min(pane.width / (box.w + 2 * margin), pane.height / (box.h + 2 * margin)),
});

export const wholeBoard = (board: Size, pane: Size, withWall: boolean) =>
  fit({ x: 0, y: 0, w: board.width, h: board.height }, pane, withWall ? 0.52 : 0.1);

/** Slides a shot so that it shows no more of the country than it must. */
function onBoard({ x, y, scale }: Shot, board: Size, pane: Size, margin = 0.1): Shot {
  const hold = (middle: number, length: number, pixels: number) => {
    const half = pixels / scale / 2 - margin;
    return 2 * half >= length ? length / 2 : Math.max(half, Math.min(length - half, middle));
  };
  return { x: hold(x, board.width, pane.width), y: hold(y, board.height, pane.height), scale };
}

/** As close as shows these squares and `reach` more all round. */
export function around(squares: Square[], reach: number, board: Size, pane: Size): Shot {
  const { x, y, w, h } = bounds(squares);
  const box = bounds([
    [Math.max(0, x - reach), Math.max(0, y - reach)],
    [Math.min(board.width, x + w + reach) - 1, Math.min(board.height, y + h + reach) - 1],
  ]);
  const shot = fit(box, pane, 0.1);
  return onBoard({ ...shot, scale: Math.min(shot.scale, CLOSEST) }, board, pane);
}

/** Its margin lets the corner squares slide out from under the zoom button and the caption. */
export const closeUp = ([x, y]: Square, board: Size, pane: Size) =>
  onBoard({ x, y, scale: CLOSE }, board, pane, 2);

/** The middle of the close-up that leaves a point where it is on the screen, under the finger. */
export const closingIn = ({ x, y, scale }: Shot, [px, py]: Square): Square => [
  px + ((x - px) * scale) / CLOSE,
  py + ((y - py) * scale) / CLOSE,
];

/** A shot part of the way to another. A point that both show in one place stays there throughout. */
export const between = (from: Shot, to: Shot) => (part: number) => {
  const mix = (a: number, b: number) => a + (b - a) * part;
  return {
    x: mix(from.x, to.x),
    y: mix(from.y, to.y),
    scale: 1 / mix(1 / from.scale, 1 / to.scale),
  };
};

export const shows = ({ x, y, scale }: Shot, pane: Size, [px, py]: Square) =>
  Math.abs(px - x) < pane.width / scale / 2 - 0.4 &&
  Math.abs(py - y) < pane.height / scale / 2 - 0.4;
