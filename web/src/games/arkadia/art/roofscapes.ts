import { among, bounds, cellsOf, U, type Rect } from '../model/geometry';
import type { Square } from '../schema';
import { paint, type Part, type Shape } from './paint';

/** Each building in one orientation, 40 units to a square. */
const PLANS: Record<string, { outline: string[]; parts: Part[] }> = {
  residence: {
    outline: ['##'],
    parts: [
      ['lawn', 54, 6, 20, 28, 'hill'],
      ['gable', 40, 13, 22, 15, 'ochre'],
      ['hip', 6, 6, 40, 27, 'terracotta'],
      ['chimney', 29, 10, 4, 4, 'paving'],
      ['tree', 62, 5, 13, 13, 'leaf'],
      ['round', 66, 25, 7, 7, 'cypress'],
      ['lamp', 38, 16, 32, 32],
    ],
  },
  farm: {
    outline: ['###'],
    parts: [
      ['field', 70, 6, 44, 14, 'wheat'],
      ['field', 70, 22, 44, 12, 'hill'],
      ['gable', 6, 7, 42, 25, 'thatch'],
      ['round', 53, 7, 12, 12, 'wheat'],
      ['basin', 55, 24, 8, 8, 'water'],
      ['lamp', 34, 4, 34, 34],
    ],
  },
  tavern: {
    outline: ['##', '#.'],
    parts: [
      ['gable', 7, 24, 25, 30, 'brick'],
      ['hip', 6, 6, 50, 27, 'brick'],
      ['awning', 57, 8, 15, 24, 'leaf'],
      ['chimney', 36, 10, 5, 5, 'paving'],
      ['basin', 9, 60, 8, 8, 'timber'],
      ['basin', 12, 68, 6, 6, 'timber'],
      ['tree', 20, 59, 14, 14, 'leaf'],
      ['lamp', 2, 42, 36, 36],
      ['lamp', 48, 4, 32, 32],
    ],
  },
  mill: {
    outline: ['###', '.#.'],
    parts: [
      ['field', 84, 6, 30, 28, 'wheat'],
      ['hip', 6, 8, 36, 24, 'ochre'],
      ['gable', 49, 44, 22, 29, 'thatch'],
      ['cone', 46, 7, 28, 28, 'timber'],
      ['sails', 40, 1, 40, 40, 'canvas'],
      ['lamp', 44, 26, 32, 32],
    ],
  },
  smithy: {
    outline: ['.##', '##.'],
    parts: [
      ['gable', 48, 24, 24, 34, 'slate'],
      ['hip', 46, 6, 46, 26, 'slate'],
      ['gable', 28, 48, 45, 25, 'slate'],
      ['chimney', 74, 10, 7, 7, 'brick'],
      ['field', 98, 8, 14, 16, 'timber'],
      ['crate', 98, 27, 14, 5, 'water'],
      ['basin', 9, 49, 13, 13, 'seat-1'],
      ['round', 12, 52, 7, 7, 'coin'],
      ['crate', 10, 67, 11, 4, 'slate'],
      ['lamp', -6, 34, 44, 44],
      ['lamp', 82, 6, 30, 30],
    ],
  },
  trade_centre: {
    outline: ['###', '#..'],
    parts: [
      ['gable', 26, 8, 50, 24, 'ochre'],
      ['hip', 6, 6, 28, 28, 'copper'],
      ['awning', 81, 7, 14, 25, 'woad'],
      ['awning', 99, 7, 14, 25, 'brick'],
      ['awning', 8, 42, 24, 14, 'woad'],
      ['crate', 8, 63, 8, 8, 'timber'],
      ['crate', 18, 65, 6, 6, 'thatch'],
      ['round', 26, 62, 7, 7, 'lavender'],
      ['lamp', 80, 3, 34, 34],
      ['lamp', 3, 42, 34, 34],
    ],
  },
  monastery: {
    outline: ['##', '##'],
    parts: [
      ['lawn', 20, 32, 40, 30, 'hill'],
      ['lawn', 38, 32, 4, 30, 'paving'],
      ['lawn', 20, 45, 40, 4, 'paving'],
      ['basin', 36, 43, 8, 8, 'water'],
      ['gable', 7, 26, 13, 42, 'terracotta'],
      ['gable', 60, 26, 13, 42, 'terracotta'],
      ['hip', 7, 61, 66, 12, 'terracotta'],
      ['hip', 6, 8, 68, 23, 'terracotta'],
      ['cone', 25, 4, 30, 30, 'copper'],
      ['round', 37, 16, 6, 6, 'coin'],
      ['lamp', 18, 25, 44, 44],
    ],
  },
};

/** The eight ways to turn and mirror a box that lies within `width` by `height`. */
function symmetries(width: number, height: number): ((box: Rect) => Rect)[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].map((way) => ({ x, y, w, h }) => {
    const [left, top] = [way & 1 ? width - x - w : x, way & 2 ? height - y - h : y];
    return way & 4 ? { x: top, y: left, w: h, h: w } : { x: left, y: top, w, h };
  });
}

/** A building's roofs over these cells. A variant's new outline gets a cottage on each. */
export function roofscape(building: string, cells: Square[]): Shape[] {
  const corner = bounds(cells);
  const plan = Object.hasOwn(PLANS, building) ? PLANS[building] : { outline: [], parts: [] };
  const planned = cellsOf(plan.outline);
  if (planned.length === cells.length) {
    const { w, h } = bounds(planned);
    for (const turn of symmetries(w * U, h * U)) {
      const place = (box: Rect) => {
        const turned = turn(box);
        return { ...turned, x: turned.x + corner.x * U, y: turned.y + corner.y * U };
      };
      const placed = planned.map(([x, y]) => place({ x: x * U, y: y * U, w: U, h: U }));
      if (placed.every(({ x, y }) => among(cells, [x / U, y / U]))) return paint(plan.parts, place);
    }
  }
  return paint(
    cells.flatMap(([x, y]): Part[] => [
      (x + y) % 2
        ? ['gable', x * U + 9, y * U + 6, 22, 27, 'ochre']
        : ['hip', x * U + 6, y * U + 9, 27, 22, 'terracotta'],
      ['lamp', x * U + 8, y * U + 18, 28, 28],
    ]),
  );
}
