// Which thing on the table a tutorial's next move asks for.

import { squareName } from '../model/geometry';
import type { Turn } from './turn.svelte';
import type { Family, Figure } from '../model/play';

export const beckons = ({ play }: Turn, text: string | undefined) =>
  text !== undefined && play.suggested[0] === text;

export const beckonsFigure = ({ play, tool }: Turn, figure: Figure) =>
  tool !== figure && Boolean(play.suggested[0]?.startsWith(`${figure} `));

export const beckonsFamily = (turn: Turn, family: Family) =>
  turn.family !== family && Boolean(turn.play.suggested[0]?.startsWith(`castle ${family} `));

/** The button that brings the tile nearer to the orientation asked for. */
export function beckonedWay({ tile, play }: Turn): 'turned' | 'flipped' | null {
  const [card, wanted] = play.suggested;
  if (!tile || tile.lead[0] !== card || tile.orientation.move === wanted) return null;
  let { orientation } = tile;
  for (let turns = 0; turns < 3; turns++) {
    orientation = tile.orientations[orientation.turned];
    if (orientation.move === wanted) return 'turned';
  }
  return 'flipped';
}

export function beckonedPlace(turn: Turn) {
  const { tile, places, play } = turn;
  if (!tile) return places.find(({ offer }) => beckons(turn, offer?.text));
  const asked = `${play.suggested.slice(0, tile.lead.length + 1)}`;
  return places.find(({ at }) => asked === `${tile.lead},lay ${squareName(at)}`);
}
