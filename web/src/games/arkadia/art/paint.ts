// Things seen from above, as flat shapes. Each is painted after its place is known, so the sun
// stays in the north-west however a tile is turned.

import type { Rect } from '../model/geometry';

export interface Shape {
  d: string;
  fill: string;
  stroke?: string;
  width?: number;
  /** A lamp's glow, which shows only by night. */
  glow?: boolean;
}

export type Painter = (box: Rect, colour: string) => Shape[];

const light = (amount: number) => `rgb(255 244 214 / ${amount})`;
const shade = (amount: number) => `rgb(52 24 20 / ${amount})`;
const area = (d: string, fill: string): Shape => ({ d, fill });
const line = (d: string, stroke: string, width: number) => ({ d, fill: 'none', stroke, width });
const rect = ({ x, y, w, h }: Rect) => `M${x} ${y}h${w}v${h}h${-w}z`;
const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const middle = ({ x, y, w, h }: Rect) => [x + w / 2, y + h / 2, Math.min(w, h) / 2];
const castShadow = ({ x, y, w, h }: Rect, by: number) =>
  area(`M${x + w} ${y}l${by} ${by}v${h}h${-w}l${-by} ${-by}z`, shade(0.3));

/** Lines across the box's short way, about `gap` apart. */
function ribs({ x, y, w, h }: Rect, gap: number): string {
  const length = Math.max(w, h);
  const count = Math.round(length / gap);
  return Array.from({ length: count }, (_, i) => {
    const step = (((i + 0.5) * length) / count).toFixed(1);
    return w >= h ? `M${x} ${y}m${step} 0v${h}` : `M${x} ${y}m0 ${step}h${w}`;
  }).join('');
}

function roof(box: Rect, colour: string, hipped: boolean): Shape[] {
  const { x, y, w, h } = box;
  const [cx, cy, r] = middle(box);
  const hip = hipped ? r : 0;
  const [a, b] =
    w >= h
      ? [`${x + hip} ${cy}`, `${x + w - hip} ${cy}`]
      : [`${cx} ${y + hip}`, `${cx} ${y + h - hip}`];
  const [nw, ne, se, sw] = [`${x} ${y}`, `${x + w} ${y}`, `${x + w} ${y + h}`, `${x} ${y + h}`];
  const [northEast, southWest] = w >= h ? [b, a] : [a, b];
  return [
    castShadow(box, 2.6),
    area(rect(box), colour),
    line(ribs(box, 3.2), shade(0.17), 0.8),
    area(`M${nw} ${ne} ${northEast} ${a}z`, light(0.26)),
    area(`M${nw} ${a} ${southWest} ${sw}z`, light(0.12)),
    area(`M${sw} ${southWest} ${b} ${se}z`, shade(0.2)),
    area(`M${ne} ${se} ${b} ${northEast}z`, shade(0.3)),
    line(`M${a} ${b}`, light(0.6), 1.3),
    line(rect(box), shade(0.55), 0.7),
  ];
}

function spire(box: Rect, colour: string, sides: number): Shape[] {
  const [cx, cy, r] = middle(box);
  const angle = (i: number) => ((i + 0.5) * 2 * Math.PI) / sides;
  const corner = (i: number) =>
    `${(cx + r * Math.cos(angle(i))).toFixed(1)} ${(cy + r * Math.sin(angle(i))).toFixed(1)}`;
  const indexes = Array.from({ length: sides }, (_, i) => i);
  return [
    area(disc(cx + 2.4, cy + 2.4, r), shade(0.3)),
    { d: `M${indexes.map(corner).join(' ')}z`, fill: colour, stroke: shade(0.55), width: 0.7 },
    ...indexes.map((i) => {
      const away = Math.cos(angle(i + 0.5) - Math.PI / 4);
      const tone = away > 0 ? shade(0.32 * away) : light(-0.36 * away);
      return area(`M${cx} ${cy} ${corner(i)} ${corner(i + 1)}z`, tone);
    }),
  ];
}

const round: Painter = (box, colour) => {
  const [cx, cy, r] = middle(box);
  return [
    area(disc(cx + r * 0.3, cy + r * 0.3, r), shade(0.26)),
    area(disc(cx, cy, r), colour),
    area(disc(cx - r * 0.25, cy - r * 0.25, r * 0.55), light(0.24)),
  ];
};

const lamp: Painter = (box) => {
  const [cx, cy, r] = middle(box);
  return [
    { d: disc(cx, cy, r), fill: 'url(#arkadia-glow)', glow: true },
    { d: disc(cx, cy, 1.4), fill: '#fff3c4', glow: true },
  ];
};

export const PAINTERS = {
  round,
  lamp,
  hip: (box, colour) => roof(box, colour, true),
  gable: (box, colour) => roof(box, colour, false),
  cone: (box, colour) => spire(box, colour, 8),
  lawn: (box, colour) => [area(rect(box), colour)],
  field: (box, colour) => [area(rect(box), colour), line(ribs(box, 4), shade(0.2), 1.3)],
  awning: (box, colour) => [
    castShadow(box, 1.6),
    area(rect(box), 'var(--canvas)'),
    line(ribs(box, 5), colour, 2.5),
    line(rect(box), shade(0.4), 0.6),
  ],
  crate: (box, colour) => [
    castShadow(box, 1.2),
    { d: rect(box), fill: colour, stroke: shade(0.5), width: 0.7 },
  ],
  chimney: (box, colour) => [
    castShadow(box, 2),
    { d: rect(box), fill: shade(0.9), stroke: colour, width: 1.6 },
  ],
  /** A well, barrel or hearth: a stone ring around what it holds. */
  basin: (box, colour) => {
    const [cx, cy, r] = middle(box);
    return [
      area(disc(cx + 1, cy + 1, r + 0.6), shade(0.3)),
      { d: disc(cx, cy, r), fill: colour, stroke: 'var(--stone)', width: 1.8 },
    ];
  },
  tree: (box, colour) => {
    const [cx, cy, r] = middle(box);
    const crown = (dx: number) =>
      [0, 1.26, 2.51, 3.77, 5.03]
        .map((turn) => {
          const [x, y] = [cx + dx + Math.cos(turn) * r * 0.48, cy + dx + Math.sin(turn) * r * 0.48];
          return disc(+x.toFixed(1), +y.toFixed(1), r * 0.56);
        })
        .join('');
    return [
      area(crown(r * 0.3), shade(0.24)),
      area(crown(0), colour),
      area(disc(cx - r * 0.28, cy - r * 0.28, r * 0.42), light(0.2)),
    ];
  },
  sails: (box, colour) => {
    const [cx, cy, r] = middle(box);
    const arms = (dx: number) =>
      [
        [1, 1],
        [-1, 1],
        [-1, -1],
        [1, -1],
      ]
        .map(([u, v]) => {
          const [reach, side] = [r * 0.68, r * 0.22];
          const root = `M${cx + dx + u * r * 0.14} ${cy + dx + v * r * 0.14}`;
          return `${root}l${u * reach} ${v * reach} ${-v * side} ${u * side} ${-u * reach} ${-v * reach}z`;
        })
        .join('');
    return [
      area(arms(2.4), shade(0.28)),
      { d: arms(0), fill: colour, stroke: 'var(--timber)', width: 1 },
      area(disc(cx, cy, 2.6), 'var(--timber)'),
    ];
  },
} satisfies Record<string, Painter>;

/** What to paint, its box, and the name of its colour in colours.css. */
export type Part = [keyof typeof PAINTERS, x: number, y: number, w: number, h: number, string?];

export function paint(parts: Part[], place = (box: Rect) => box): Shape[] {
  return parts.flatMap(([kind, x, y, w, h, colour]) =>
    PAINTERS[kind](place({ x, y, w, h }), `var(--${colour})`),
  );
}
