import { list, t } from '$/i18n/index.svelte';
import type { Sound } from '$/ui/sound';
import type { LudwigPlay } from '../model/play';
import type { Event } from '../schema';
import { bonusCard, signed, tileName, typeName } from './names';

export function logLine(event: Event, play: LudwigPlay): string | null {
  const name = 'seat' in event ? play.name(event.seat) : '';
  const tile = 'tile' in event ? tileName(event.tile) : '';
  const say = (values: Record<string, string | number> = {}, key: string = event.kind) =>
    t(`ludwig.log.${key}`, { name, tile, ...values });

  switch (event.kind) {
    case 'round':
      return say({ round: event.round }, play.view.seats.length > 1 ? 'round' : 'solo_round');
    case 'refill': {
      const rooms = runOf(event, play).map(({ room }) => tileName(room));
      return rooms.length ? say({ rooms: list(rooms) }) : null;
    }
    case 'miss':
    case 'look':
      return say({ size: event.size });
    case 'return':
    case 'keep':
      return event.card
        ? say({ card: bonusCard(event.card, play.components).title }, `${event.kind}_known`)
        : say();
    case 'price': {
      const prices = runOf(event, play).map(({ room, price }) =>
        t('ludwig.log.priced', { tile: tileName(room), price }),
      );
      return prices.length ? say({ prices: list(prices) }) : null;
    }
    case 'buy': {
      const payee = event.paid_to === null ? t('ludwig.log.the_bank') : play.name(event.paid_to);
      return say({ price: event.price, coins: event.coins, payee });
    }
    case 'bank':
      return say({ money: event.money });
    case 'place':
      return say({ points: signed(event.points) });
    case 'reward':
      if (event.type === 'food') return null;
      return event.money
        ? say({ money: event.money }, 'reward_money')
        : say({ points: signed(event.points) });
    case 'choose':
      return say({ type: typeName(event.type) });
    case 'draw':
      return say({ count: event.count });
    case 'pick':
      return event.room ? say({ tile: tileName(event.room) }, `pick_${event.to}`) : null;
    case 'shuffle':
      return say({ count: event.count, size: event.size });
    case 'coins':
      return event.rooms.length ? say({ money: event.money }) : null;
    case 'clear':
      return event.rooms.length
        ? say({ rooms: list(event.rooms.map((room) => tileName(room))) })
        : null;
    case 'deal':
      return null;
    default:
      return say();
  }
}

/** A run of events of one kind makes one line, told at the last of them; before that, nothing. */
function runOf<E extends Event>(event: E, { events }: LudwigPlay): E[] {
  const end = events.lastIndexOf(event) + 1;
  if (!end) return [event];
  if (events[end]?.kind === event.kind) return [];
  let start = end - 1;
  while (events[start - 1]?.kind === event.kind) start--;
  return events.slice(start, end) as E[];
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  place: 'build',
  bank: 'coins',
  buy: 'coins',
  complete: 'reward',
  round: 'card',
  keep: 'card',
  return: 'card',
};

export const sound = (event: Event): Sound | null => SOUNDS[event.kind] ?? null;
