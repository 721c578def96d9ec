// What Confirm will do, in few words: a hint may draft several purchases and rewards at once.

import { list, t } from '$/i18n/index.svelte';
import type { LudwigPlay } from '../model/play';
import type { Event, Move } from '../schema';
import { bonusCard, tileName, typeName } from './names';

/** The events that are a player's own choice. */
const DECISIONS = ['price', 'bank', 'place', 'choose', 'decline', 'return', 'keep', 'pick'];

const say = (key: string, values = {}) => t(`ludwig.confirm.${key}`, values);

export function confirmText(play: LudwigPlay): string {
  const unsent = play.events
    .slice(play.settled.events.length)
    .filter((event) => 'seat' in event && event.seat === play.seat);
  const pending: Move | null = play.pending;
  const decided = pending ?? unsent.findLast((event) => DECISIONS.includes(event.kind));
  return [building(unsent, play), decided && deciding(decided, play)].filter(Boolean).join(' ');
}

function building(unsent: Event[], { pending, choices }: LudwigPlay): string | null {
  const moves: (Event | Move)[] = [...unsent];
  if (pending?.kind === 'place') {
    // Its purchase is still on offer if the two were chosen as one step.
    const offer = choices.find((move) => move.kind === 'buy' && move.tile === pending.tile);
    moves.push(...(offer ? [offer] : []), pending);
  }
  const tiles = moves.flatMap((move) =>
    move.kind === 'place' ? tileName(move.tile, move.down) : [],
  );
  const bought = moves.flatMap((move) => (move.kind === 'buy' ? [move] : []));
  const cost = bought.reduce((sum, { price, coins }) => sum + price - coins, 0);
  if (!tiles.length) return null;
  const key = !cost ? 'build' : cost < 0 ? 'buy_gain' : 'buy';
  return say(key, { what: list(tiles), money: Math.abs(cost) });
}

function deciding(move: Event | Move, { components }: LudwigPlay): string | null {
  switch (move.kind) {
    case 'return':
    case 'keep':
      return say(move.kind, { what: bonusCard(move.card!, components).title });
    case 'choose':
      return say('choose', { what: typeName(move.type) });
    case 'reward':
      return say('reward', { what: tileName(move.tile) });
    case 'pick':
      return say('pick', { what: tileName(move.room!) });
    case 'look':
      return say('look', { what: move.size });
    case 'bank':
      return say('bank', { money: move.money });
    case 'price':
    case 'decline':
    case 'done':
      return say(move.kind);
    default:
      return null;
  }
}
