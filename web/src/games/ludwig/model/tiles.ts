// The components, in the form that is drawn from.

import { getContext, setContext } from 'svelte';
import type { Components, Effect, Point, RoomType, Shape, Side } from '../types';

export const FOYER = 'Foyer';
export const HALLWAY = 'Hallway';
export const STAIRS = 'Stairs';

/** An upright outline, in cells. */
export interface Form extends Shape {
  id: string;
  width: number;
  height: number;
  path: string;
}

export interface Door {
  x: number;
  y: number;
  side: Side;
  dark: boolean;
}

export interface Tile {
  name: string;
  type: RoomType;
  form: Form;
  points: number;
  effect: { kind: Effect; points: number; types: RoomType[] } | null;
  doors: Door[];
  fence: Point[];
}

export interface Box {
  components: Components;
  forms: Form[];
  tiles: Map<string, Tile>;
  tile(name: string): Tile;
}

function formOf(id: string, { square_feet, outline, circle }: Shape): Form {
  const r = circle / 2;
  return {
    id,
    square_feet,
    outline,
    circle,
    width: circle || Math.max(...outline.map(([x]) => x)),
    height: circle || Math.max(...outline.map(([, y]) => y)),
    path: circle
      ? `M0 ${r}a${r} ${r} 0 1 1 ${circle} 0a${r} ${r} 0 1 1 ${-circle} 0z`
      : `M${outline.join('L')}z`,
  };
}

function doorsOf(texts: string[], dark: boolean): Door[] {
  return texts.map((text) => {
    const [x, y, side] = text.split(':');
    return { x: Number(x), y: Number(y), side: side as Side, dark };
  });
}

export function openBox(components: Components): Box {
  const { foyer, hallway, stairs, sizes, rooms } = components;
  const passage = (
    name: string,
    shape: Shape & { doors: string[] },
    dark: string[] = [],
  ): Tile => ({
    name,
    type: 'corridor',
    form: formOf(name, shape),
    points: 0,
    effect: null,
    doors: [...doorsOf(shape.doors, false), ...doorsOf(dark, true)],
    fence: [],
  });
  const passages = [
    passage(FOYER, foyer),
    passage(HALLWAY, hallway),
    passage(STAIRS, stairs, stairs.dark_doors),
  ];
  const forms = sizes.map((size) => formOf(String(size.square_feet), size));
  const all = rooms.map(({ name, type, points, ...room }): Tile => {
    const size = sizes.findIndex(({ square_feet }) => square_feet === room.size);
    return {
      name,
      type,
      points,
      form: forms[size],
      effect:
        room.effect === 'none'
          ? null
          : { kind: room.effect, points: room.effect_points, types: room.effect_types },
      doors: doorsOf(room.doors, type === 'downstairs'),
      fence: type === 'outdoor' ? sizes[size].fence : [],
    };
  });
  const tiles = new Map([...passages, ...all].map((tile) => [tile.name, tile]));
  return {
    components,
    forms: [...forms, ...passages.map(({ form }) => form)],
    tiles,
    tile: (name) => tiles.get(name)!,
  };
}

const KEY = Symbol();

/** Opens the box for every component below this one. */
export const provideBox = (components: Components) => setContext(KEY, openBox(components));
export const useBox = () => getContext<Box>(KEY);
