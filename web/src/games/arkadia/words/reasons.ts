// What a turn does, for the coach.

import type { DescribedTurn } from '$/api/types';
import { list, t } from '$/i18n/index.svelte';
import { squareName } from '../model/geometry';
import { FAMILIES, type ArkadiaPlay } from '../model/play';
import type { Arkadia, Consequence, Move, SettleMove } from '../schema';
import { buildingName, cardName, familyName, finishText, surroundText } from './names';

/** The first are those that need least, which matter most. */
const UNFINISHED_TOLD = 2;

const say = (key: string, values = {}) => t(`arkadia.reason.${key}`, values);

export function reasons(
  { moves, consequences }: DescribedTurn<Arkadia>,
  play: ArkadiaPlay,
): string[] {
  const squares = (kind: 'worker' | 'neutral') =>
    moves.flatMap((move) => (move.kind === kind ? [squareName(move.at)] : []));

  function facts(move: Move, index: number): string[] {
    // A run of workers reads better as one sentence.
    const isFirst = moves.findIndex(({ kind }) => kind === move.kind) === index;
    switch (move.kind) {
      case 'lay': {
        const card = moves.find((each) => each.kind === 'card')?.card ?? play.view.tile?.card;
        const square = squareName(move.cells[0]);
        return [
          card ? say('build', { card: cardName(card, play), square }) : say('lay', { square }),
          ...(move.neutrals ? [say('camps', { count: move.neutrals })] : []),
        ];
      }
      case 'worker':
      case 'neutral': {
        const all = squares(move.kind);
        return isFirst ? [say(move.kind, { squares: list(all), count: all.length })] : [];
      }
      case 'take':
        return [say('take', { card: cardName(move.card, play) })];
      case 'castle':
        return [
          say('castle', { family: familyName(move.family), square: squareName(move.at) }),
          ...FAMILIES.filter((family) => move.changes[family]).map((family) =>
            say(move.changes[family] > 0 ? 'rises' : 'falls', {
              family: familyName(family),
              price: move.prices[family],
            }),
          ),
        ];
      case 'banner':
        return [say('banner', { workers: move.workers })];
      case 'sell':
        return [say('sell', { ...move, family: familyName(move.family) })];
      case 'draw':
      case 'pass':
        return [say(move.kind)];
      case 'done':
      case 'end':
        return index ? [] : [say(move.kind)];
      default:
        return [];
    }
  }

  // Each settlement previews the whole action so far, so the last one has them all.
  const settled = moves.filter((move) => 'finishes' in move).at(-1);
  const made = moves.flatMap((move, index) => [
    ...facts(move, index),
    ...(move === settled ? settlement(settled, play) : []),
  ]);
  return [...made, ...consequences.slice(0, UNFINISHED_TOLD).map((each) => left(each, play))];
}

function settlement(
  { finishes, surrounds = [] }: Omit<SettleMove, 'kind'>,
  play: ArkadiaPlay,
): string[] {
  return [
    ...finishes.map((finish) => say('finish', finishText(finish, play))),
    ...surrounds.map((waiting) => surroundText(waiting, play)),
  ];
}

function left({ building, cells, needs, finisher }: Consequence, play: ArkadiaPlay): string {
  const values = { building: buildingName(building, play), square: squareName(cells[0]), needs };
  return finisher === null
    ? say('out_of_reach', values)
    : say('within_reach', { ...values, name: play.name(finisher) });
}
