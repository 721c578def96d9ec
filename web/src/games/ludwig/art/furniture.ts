import { clearing, contains, distance, doorPoint, middle, place } from '../model/geometry';
import type { Point, RoomType, Tile } from '../model/tiles';

/** Drawings in Defs.svelte, which a room's corners take in turn. */
const PIECES: Record<RoomType, string[]> = {
  living: ['chair', 'plant', 'table', 'chair'],
  activity: ['column', 'chair'],
  sleeping: ['bed', 'chest', 'plant', 'chair'],
  outdoor: ['tree', 'flowers', 'tree'],
  utility: ['tub', 'chest', 'barrels'],
  food: ['barrels', 'table', 'chest'],
  corridor: ['column'],
  downstairs: ['torch', 'barrels', 'torch', 'chest'],
};

function corners({ form }: Tile): Point[] {
  const diagonals = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const radius = form.circle / 2;
  if (radius) {
    const reach = (radius - 0.52) * Math.SQRT1_2;
    return diagonals.map(([dx, dy]) => [radius + dx * reach, radius + dy * reach]);
  }
  return form.outline.flatMap(([x, y]) => {
    const inside = diagonals
      .map(([dx, dy]): Point => [x + dx * 0.52, y + dy * 0.52])
      .filter(([x, y]) =>
        diagonals.every(([dx, dy]) => contains(form, [x + dx * 0.2, y + dy * 0.2])),
      );
    return inside.length === 1 ? inside : [];
  });
}

/** A small room has space for its label and no more. */
export const isFurnished = ({ form }: Tile) =>
  Math.min(form.width, form.height) > 1 && Math.max(form.width, form.height) > 3;

/** Furniture for the corners that no door opens into. */
export function furnish(tile: Tile): { piece: string; at: Point; angle: number }[] {
  if (!isFurnished(tile)) return [];
  // An L's emblem stands in one arm or the other, so only its elbow is free.
  const elbow = (at: Point) =>
    [0, 1].every((turns) => {
      const pose = { x: 0, y: 0, turns };
      const [, annex] = clearing(tile.form, pose);
      return !annex || distance(middle(annex), place(at, tile.form, pose)) > 1;
    });
  const doors = tile.doors.map(({ x, y, side }) => doorPoint(x, y, side));
  const pieces = PIECES[tile.type];
  return corners(tile)
    .filter((at) => elbow(at) && doors.every((door) => distance(door, at) > 0.8))
    .map((at, index) => ({
      piece: pieces[index % pieces.length],
      at,
      angle: at[1] > tile.form.height / 2 ? 180 : 0,
    }));
}
