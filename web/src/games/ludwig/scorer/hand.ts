// The tile in hand, and where it comes in the order of building.

import { ask, TranslatedError } from '$/api/client';
import { t } from '$/i18n/index.svelte';
import { bounds, boundsIn, distance, middle } from '../model/geometry';
import type { TileSet, Laid, TilePosition } from '../model/tiles';
import type { BuiltTile, Face, PlaceMove, PlacementsAnswer, ScoreAnswer } from '../schema';
import { Ghost } from '../turn/ghost.svelte';
import { laid } from './file';
import { GAME, scoreOf } from './questions';

export interface Hand extends Face {
  /** The castle's tiles when it was taken. */
  tiles: Laid[];
  /** The one that it moves or replaces. */
  old: Laid | null;
  /** The tiles that come before it, and after. */
  castle: BuiltTile[];
  later: Laid[];
  ghost: Ghost | null;
}

/** How many of the nearest places are checked against the later tiles. */
const PLACES_TRIED = 12;

export function withLaid({ tile, down, tiles, castle, later }: Hand, pose: TilePosition): Laid[] {
  return [...tiles.slice(0, castle.length), laid(tile, pose, down), ...later];
}

/** A new tile comes last, or before the first illegal one, to fill the gap that a removal left. */
export async function takeInHand(
  tileSet: TileSet,
  tiles: Laid[],
  score: ScoreAnswer,
  { tile, down }: Face,
  old: Laid | null,
): Promise<Hand> {
  const legal = score.castle.tiles;
  const index = old ? tiles.indexOf(old) : legal.length;
  if (index > legal.length) throw new TranslatedError(t('ludwig.scorer.mend_first'));
  const earlier = tiles.slice(0, index);
  const [{ placements }, { castle }] = await Promise.all([
    ask<PlacementsAnswer>(GAME, 'placements', { tiles: earlier, tile, down }),
    index === legal.length ? score : scoreOf({ tiles: earlier }),
  ]);
  const ghost = placements.length ? new Ghost(tileSet.tile(tile), placements) : null;
  const later = tiles.slice(old ? index + 1 : index);
  const hand = { tile, down, tiles, old, castle: castle.tiles, later, ghost };
  if (ghost && tiles[index]) {
    const unmoved = old?.name === tile ? ghost.find(old) : undefined;
    ghost.moveTo(unmoved ?? (await fittest(hand, nearest(tileSet, ghost, tiles[index]))));
  }
  return hand;
}

function nearest(tileSet: TileSet, { tile, placements }: Ghost, to: Laid): PlaceMove[] {
  const centre = middle(boundsIn(tileSet, to));
  const away = (pose: TilePosition) => distance(middle(bounds(tile.form, pose)), centre);
  return placements.toSorted((a, b) => away(a) - away(b)).slice(0, PLACES_TRIED);
}

/** The first place that leaves the most of the later tiles legal. */
async function fittest(hand: Hand, places: PlaceMove[]): Promise<PlaceMove> {
  let best = { place: places[0], legal: 0 };
  for (const place of hand.later.length ? places : []) {
    const score = await scoreOf({ tiles: withLaid(hand, place) });
    if (!('illegal' in score)) return place;
    const legal = score.castle.tiles.length;
    if (legal > best.legal) best = { place, legal };
  }
  return best.place;
}
