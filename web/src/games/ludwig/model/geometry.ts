// Where things are drawn. What may go where is the engine's business.

import type { TileSet, Outline, Laid, Point, TilePosition, Side } from './tiles';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const STEP: Record<Side, Point> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
export const ANGLE: Record<Side, number> = { N: 0, E: 90, S: 180, W: 270 };
export const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: STEP.N,
  ArrowRight: STEP.E,
  ArrowDown: STEP.S,
  ArrowLeft: STEP.W,
};

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const middle = (rect: Rect): Point => [rect.x + rect.width / 2, rect.y + rect.height / 2];

export function doorPoint(x: number, y: number, side: Side): Point {
  return [x + (1 + STEP[side][0]) / 2, y + (1 + STEP[side][1]) / 2];
}

/** Where a point of the upright tile lies in the castle. */
export function place([x, y]: Point, form: Outline, pose: TilePosition): Point {
  for (let turn = 0; turn < pose.turns; turn++) {
    [x, y] = [(turn % 2 ? form.width : form.height) - y, x];
  }
  return [x + pose.x, y + pose.y];
}

export function transform(form: Outline, pose: TilePosition): string {
  return `translate(${place([0, 0], form, pose)}) rotate(${pose.turns * 90})`;
}

export function union(rects: Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  return {
    x,
    y,
    width: Math.max(...rects.map((rect) => rect.x + rect.width)) - x,
    height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y,
  };
}

function placeRect({ x, y, width, height }: Rect, form: Outline, pose: TilePosition): Rect {
  const corners = [place([x, y], form, pose), place([x + width, y + height], form, pose)];
  return union(corners.map(([x, y]) => ({ x, y, width: 0, height: 0 })));
}

export function bounds(form: Outline, pose: TilePosition): Rect {
  return placeRect({ x: 0, y: 0, width: form.width, height: form.height }, form, pose);
}

export const boundsIn = (tileSet: TileSet, laid: Laid) =>
  bounds(tileSet.tile(laid.name).form, laid);

/** The attributes of a path around a tile in the castle. */
export function pathIn(tileSet: TileSet, laid: Laid) {
  const { form } = tileSet.tile(laid.name);
  return { d: form.path, transform: transform(form, laid) };
}

export function contains(form: Outline, [x, y]: Point): boolean {
  const radius = form.circle / 2;
  if (radius) return distance([x, y], [radius, radius]) < radius;
  const crossings = form.outline.filter(([ax, ay], index) => {
    const [bx, by] = form.outline.at(index - 1)!;
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

const clearings = new WeakMap<Outline, Rect[][]>();

/** The largest rectangle on the floor, and the largest beside it, such as an L's two arms. */
function clearingsOf(form: Outline, turned: boolean): Rect[] {
  const { width, height, circle } = form;
  if (circle)
    return [{ x: circle * 0.08, y: circle * 0.1, width: circle * 0.84, height: circle * 0.8 }];
  const whole = { x: 0, y: 0, width, height };
  // A cell that is cut along its diagonal is still mostly clear.
  const clear = (x: number, y: number) =>
    contains(form, [x + 0.5, y + 0.2]) || contains(form, [x + 0.5, y + 0.8]);
  // Of two alike, the one that lies level in the castle suits a line of text.
  const worth = ({ width, height }: Rect) =>
    width * height * 100 + (turned ? height : width) * Math.sign(width);
  const largest = (taken?: Rect) => {
    const free = (x: number, y: number) =>
      clear(x, y) &&
      !(
        taken &&
        x >= taken.x &&
        x < taken.x + taken.width &&
        y >= taken.y &&
        y < taken.y + taken.height
      );
    let best = { x: 0, y: 0, width: 0, height: 0 };
    for (let y = height - 1; y >= 0; y--) {
      for (let x = 0; x < width; x++) {
        for (let rows = 1, most = width - x; y + rows <= height; rows++) {
          let run = 0;
          while (run < most && free(x + run, y + rows - 1)) run++;
          most = run;
          const rect = { x, y, width: run, height: rows };
          if (worth(rect) > worth(best)) best = rect;
        }
      }
    }
    return best;
  };
  const first = largest();
  const second = largest(first);
  return second.width ? [first, second] : [first.width ? first : whole];
}

/** Where a tile's label goes in the castle, and its emblem if there is a second place. */
export function clearing(form: Outline, pose: TilePosition): Rect[] {
  if (!clearings.has(form))
    clearings.set(form, [clearingsOf(form, false), clearingsOf(form, true)]);
  return clearings.get(form)![pose.turns % 2].map((rect) => placeRect(rect, form, pose));
}

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** How far `to` is for someone who heads from `from` along an arrow; infinite if it is behind. */
export function along(from: Point, to: Point, [dx, dy]: Point): number {
  const ahead = (to[0] - from[0]) * dx + (to[1] - from[1]) * dy;
  const aside = Math.abs((to[0] - from[0]) * dy + (to[1] - from[1]) * dx);
  return ahead > 0 ? ahead + 2 * aside : Infinity;
}
