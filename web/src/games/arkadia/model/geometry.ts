// Plane geometry for drawing and pointing, where a fraction is a point within a square.

import type { Square } from '../schema';

/** The side of a square in SVG units. */
export const U = 40;

export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const same = (a: Square, b: Square) => a[0] === b[0] && a[1] === b[1];
export const among = (squares: Square[], square: Square) => squares.some((s) => same(s, square));
export const shift = (cells: Square[], [dx, dy]: Square) =>
  cells.map(([x, y]): Square => [x + dx, y + dy]);
export const distance = (a: Square, b: Square) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const squareAt = ([x, y]: Square): Square => [Math.floor(x), Math.floor(y)];
export const unique = (squares: Square[]) => [...new Map(squares.map((s) => [`${s}`, s])).values()];

export const columnName = (x: number) => String.fromCharCode(97 + x);
export const squareName = ([x, y]: Square) => `${columnName(x)}${y + 1}`;

/** The transform that puts a drawing's origin in the middle of a square. */
export const onSquare = ([x, y]: Square) => `translate(${(x + 0.5) * U} ${(y + 0.5) * U})`;

export function centre(cells: Square[]): Square {
  const mean = (axis: 0 | 1) => cells.reduce((sum, c) => sum + c[axis], 0) / cells.length + 0.5;
  return [mean(0), mean(1)];
}

export function bounds(cells: Square[]): Rect {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, w: Math.max(...xs) - x + 1, h: Math.max(...ys) - y + 1 };
}

export function squaresOf({ x, y, w, h }: Rect): Square[] {
  return Array.from({ length: w * h }, (_, i) => [x + (i % w), y + Math.floor(i / w)]);
}

export const cellsOf = (outline: string[]) =>
  outline.flatMap((row, y) => [...row].flatMap((c, x): Square[] => (c === '#' ? [[x, y]] : [])));

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/** The best of the points that lie in a direction from `from`, favouring those straight ahead. */
export function onward(points: Square[], from: Square, [dx, dy]: Square): Square | undefined {
  const ahead = ([x, y]: Square) => (x - from[0]) * dx + (y - from[1]) * dy;
  const aside = ([x, y]: Square) => Math.abs((x - from[0]) * dy - (y - from[1]) * dx);
  const candidates = points.filter((point) => ahead(point) > 0.01);
  return least(candidates, (point) => ahead(point) + 1.5 * aside(point));
}

/** A closed path around the cells, drawn `inset` units inside their edge. */
export function outlinePath(cells: Square[], inset = 0): string {
  const sides: { from: Square; along: Square }[] = [];
  for (const [x, y] of cells) {
    if (!among(cells, [x, y - 1])) sides.push({ from: [x, y], along: [1, 0] });
    if (!among(cells, [x + 1, y])) sides.push({ from: [x + 1, y], along: [0, 1] });
    if (!among(cells, [x, y + 1])) sides.push({ from: [x + 1, y + 1], along: [-1, 0] });
    if (!among(cells, [x - 1, y])) sides.push({ from: [x, y + 1], along: [0, -1] });
  }
  const left = new Set(sides);
  let path = '';
  for (let side of sides) {
    const corners: string[] = [];
    while (left.delete(side)) {
      const [ax, ay] = side.along;
      const [[x, y]] = shift([side.from], side.along);
      const onwards = sides.filter(({ from }) => same(from, [x, y]));
      // Where two cells touch at a corner only, turning right keeps to the same cell.
      side = onwards.find(({ along }) => same(along, [-ay, ax])) ?? onwards[0];
      const [bx, by] = side.along;
      if (ax !== bx) corners.push(`${x * U - (ay + by) * inset} ${y * U + (ax + bx) * inset}`);
    }
    if (corners.length) path += `M${corners.join('L')}z`;
  }
  return path;
}
