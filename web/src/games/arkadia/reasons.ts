// What a turn does, for the coach.

import { list, t } from '$/i18n/index.svelte';
import { squareName } from './squares';
import { FAMILIES, type Game, type Move } from './types';
import { cardName, familyName, finishText } from './words';

const say = (key: string, values = {}) => t(`arkadia.reason.${key}`, values);

export function reasons(moves: Move[], play: Game): string[] {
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

  return moves.flatMap((move, index) => [
    ...facts(move, index),
    ...('finishes' in move ? move.finishes : []).map((finish) =>
      say('finish', finishText(finish, play)),
    ),
  ]);
}
