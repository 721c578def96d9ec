// What a turn does, for the coach.

import { list, t } from '$/i18n/index.svelte';
import type { LudwigPlay, Move, Placement } from './types';
import { bonusCard, rewardText, signed, tileName, typeName } from './words';

const say = (key: string, values = {}) => t(`ludwig.reason.${key}`, values);

export function reasons(moves: Move[], { components, seat, view }: LudwigPlay): string[] {
  const castle = seat === null ? [] : view.seats[seat].castle.tiles;
  // Only for the first tile: a later one may join a tile that the castle on show does not have.
  const first = moves.find(({ kind }) => kind === 'place');
  const joined = (move: Placement) =>
    move === first
      ? move.joined.flatMap((at) => (castle[at] ? tileName(castle[at].name) : []))
      : [];
  const prices = moves.filter((move) => move.kind === 'price');

  return moves.flatMap((move) => {
    switch (move.kind) {
      case 'price': {
        if (move !== prices[0]) return [];
        const rooms = prices.map(({ room, price }) =>
          t('ludwig.log.priced', { tile: tileName(room), price }),
        );
        return say('price', { prices: list(rooms) });
      }
      case 'buy':
      case 'free':
        return say(move.kind, { ...move, tile: tileName(move.tile, move.down) });
      case 'place':
        return [
          say('place', {
            points: signed(move.points),
            count: joined(move).length,
            joined: list(joined(move)),
          }),
          ...move.completes.map(({ tile, type }) =>
            say('complete', { tile: tileName(tile), reward: rewardText(type, components) }),
          ),
        ];
      case 'return':
      case 'keep':
        return say(move.kind, { ...move, card: bonusCard(move.card, components).title });
      case 'reward':
        return say('reward', { tile: tileName(move.tile) });
      case 'choose':
        return say('choose', {
          type: typeName(move.type),
          reward: rewardText(move.type, components),
        });
      case 'pick':
        return say('pick', { tile: tileName(move.room) });
      default:
        return say(move.kind, move);
    }
  });
}
