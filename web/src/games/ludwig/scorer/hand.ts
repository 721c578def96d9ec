// The tile in hand, and where it comes in the order of building.

import { ask, TranslatedError } from '$/api/client';
import { t } from '$/i18n/index.svelte';
import { bounds, distance, middle } from '../model/geometry';
import { Ghost } from '../turn/ghost.svelte';
import type { Box } from '../model/tiles';
import type { Built, Laid, Piece, Placement, Pose } from '../types';
import { laid } from './file';
import { GAME, scoreOf, type Score } from './questions';

export interface Hand extends Piece {
  /** The castle's tiles when it was taken. */
  tiles: Laid[];
  /** The one that it moves or replaces. */
  old: Laid | null;
  /** The tiles that come before it, and after. */
  castle: Built[];
  later: Laid[];
  ghost: Ghost | null;
}

/** How many of the nearest places are checked against the later tiles. */
const PLACES_TRIED = 12;

export function withLaid({ tile, down, tiles, castle, later }: Hand, pose: Pose): Laid[] {
  return [...tiles.slice(0, castle.length), laid(tile, pose, down), ...later];
}

/** A new tile comes last, or before the first illegal one, to fill the gap that a removal left. */
export async function takeInHand(
  box: Box,
  tiles: Laid[],
  score: Score,
  { tile, down }: Piece,
  old: Laid | null,
): Promise<Hand> {
  const legal = score.castle.tiles;
  const index = old ? tiles.indexOf(old) : legal.length;
  if (index > legal.length) throw new TranslatedError(t('ludwig.scorer.mend_first'));
  const earlier = tiles.slice(0, index);
  const [{ placements }, { castle }] = await Promise.all([
    ask<{ placements: Placement[] }>(GAME, 'placements', { tiles: earlier, tile, down }),
    index === legal.length ? score : scoreOf({ tiles: earlier }),
  ]);
  const ghost = placements.length ? new Ghost(box.tile(tile), placements) : null;
  const later = tiles.slice(old ? index + 1 : index);
  const hand = { tile, down, tiles, old, castle: castle.tiles, later, ghost };
  if (ghost && tiles[index]) {
    const unmoved = old?.name === tile ? ghost.find(old) : undefined;
    ghost.moveTo(unmoved ?? (await fittest(hand, nearest(box, ghost, tiles[index]))));
  }
  return hand;
}

function nearest(box: Box, { tile, placements }: Ghost, to: Laid): Placement[] {
  const centre = middle(bounds(box.tile(to.name).form, to));
  const away = (pose: Pose) => distance(middle(bounds(tile.form, pose)), centre);
  return placements.toSorted((a, b) => away(a) - away(b)).slice(0, PLACES_TRIED);
}

/** The first place that leaves the most of the later tiles legal. */
async function fittest(hand: Hand, places: Placement[]): Promise<Placement> {
  let best = { place: places[0], legal: 0 };
  for (const place of hand.later.length ? places : []) {
    const { castle, illegal } = await scoreOf({ tiles: withLaid(hand, place) });
    if (!illegal) return place;
    if (castle.tiles.length > best.legal) best = { place, legal: castle.tiles.length };
  }
  return best.place;
}
