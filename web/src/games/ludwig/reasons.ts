// What a turn does, for the coach.

import { list, t } from '$/i18n/index.svelte';
import type { LudwigPlay, Move } from './types';
import { bonusCard, rewardText, signed, tileName, typeName } from './words';

const say = (key: string, values = {}) => t(`ludwig.reason.${key}`, values);

export function reasons(moves: Move[], { components, seat, view }: LudwigPlay): string[] {
  const castle = seat === null ? [] : view.seats[seat].castle.tiles;
  const names = (indexes: number[]) =>
    indexes.flatMap((index) => (castle[index] ? [tileName(castle[index].name)] : []));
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
            count: names(move.joined).length,
            joined: list(names(move.joined)),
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
