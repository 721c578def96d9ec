// The components, in the form that is drawn from.

import { getContext, setContext } from 'svelte';
import type { BuiltTile, Components, Favor, Foyer, PlaceMove, Room } from '../schema';

export type RoomType = Room['type'];
export type Effect = Exclude<Room['effect'], 'none'>;
export type Side = PlaceMove['joins'][number][2];
export type DoorState = BuiltTile['doors'][number];
export type Point = [number, number];
export type Measure = Pick<Favor, 'id' | 'measure' | 'of'>;
type Shape = Omit<Foyer, 'doors'>;
export type TilePosition = Pick<BuiltTile, 'x' | 'y' | 'turns'>;
/** A tile as the castle file has it. */
export type Laid = TilePosition & { name: string; down?: boolean };

export const ROOM_TYPES: RoomType[] = [
  'living',
  'activity',
  'sleeping',
  'outdoor',
  'utility',
  'food',
  'corridor',
  'downstairs',
];
export const FOYER = 'Foyer';
export const HALLWAY = 'Hallway';
export const STAIRS = 'Stairs';

/** An upright outline, in cells. */
export interface Outline extends Shape {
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
  form: Outline;
  points: number;
  effect: { kind: Effect; points: number; types: RoomType[] } | null;
  doors: Door[];
  fence: number[][];
}

export interface TileSet {
  components: Components;
  forms: Outline[];
  tiles: Map<string, Tile>;
  tile(name: string): Tile;
}

function outlineOf(id: string, { square_feet, outline, circle }: Shape): Outline {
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

export function tileSetOf(components: Components): TileSet {
  const { foyer, hallway, stairs, sizes, rooms } = components;
  const corridor = (name: string, shape: Foyer, dark: string[] = []): Tile => ({
    name,
    type: 'corridor',
    form: outlineOf(name, shape),
    points: 0,
    effect: null,
    doors: [...doorsOf(shape.doors, false), ...doorsOf(dark, true)],
    fence: [],
  });
  const corridors = [
    corridor(FOYER, foyer),
    corridor(HALLWAY, hallway),
    corridor(STAIRS, stairs, stairs.dark_doors),
  ];
  const forms = sizes.map((size) => outlineOf(String(size.square_feet), size));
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
  const tiles = new Map([...corridors, ...all].map((tile) => [tile.name, tile]));
  return {
    components,
    forms: [...forms, ...corridors.map(({ form }) => form)],
    tiles,
    tile: (name) => tiles.get(name)!,
  };
}

const KEY = Symbol();

/** Gives the tiles to every component below this one. */
export const provideTileSet = (components: Components) => setContext(KEY, tileSetOf(components));
export const useTileSet = () => getContext<TileSet>(KEY);
