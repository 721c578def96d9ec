// What a turn does, for the coach.

import type { DescribedTurn } from '$/api/types';
import { list, t } from '$/i18n/index.svelte';
import type { LudwigPlay } from '../model/play';
import type { Consequence, Ludwig, Move, PlaceMove } from '../schema';
import { bonusCard, measured, rewardText, signed, tileName, typeName } from './names';

const say = (key: string, values = {}) => t(`ludwig.reason.${key}`, values);

export function reasons(
  { moves, consequences }: DescribedTurn<Ludwig>,
  play: LudwigPlay,
): string[] {
  const after = consequences.map((each) => following(each, consequences, play));
  return [...made(moves, play), ...new Set(after)];
}

/** Rivals who face the same market share a sentence. */
function following(fact: Consequence, all: Consequence[], play: LudwigPlay): string {
  const { components } = play;
  if (fact.kind === 'bonus_card') {
    const card = bonusCard(fact.card, components).title;
    return say('bonus_card', { card, change: signed(fact.change) });
  }
  if (fact.kind === 'opening') {
    return say('opening', { rooms: list(fact.rooms.map((room) => tileName(room))) });
  }
  if (fact.kind === 'favor') {
    const what = measured(components.favors.find(({ id }) => id === fact.favor)!);
    return say('favor', { what, change: signed(fact.change) });
  }
  const [best, denied] = [fact.best, fact.denied].map(
    (offer) => offer && say('offer', { room: tileName(offer.room), points: signed(offer.points) }),
  );
  const key = best ? (denied ? 'second_best' : 'best') : denied ? 'denied' : 'no_room';
  const faced = (each: Consequence) => JSON.stringify({ ...each, seat: null });
  const names = all.flatMap((each) =>
    each.kind === 'market' && faced(each) === faced(fact) ? play.name(each.seat) : [],
  );
  return say(key, { name: list(names), best, denied, price: fact.best?.price });
}

function made(moves: Move[], { components, seat, view }: LudwigPlay): string[] {
  const castle = seat === null ? [] : view.seats[seat].castle.tiles;
  // Only for the first tile: a later one may join a tile that the castle on show does not have.
  const first = moves.find(({ kind }) => kind === 'place');
  const joined = (move: PlaceMove) =>
    move === first
      ? move.joined.flatMap((at) => (castle[at] ? tileName(castle[at].name) : []))
      : [];

  return moves.flatMap((move) => {
    switch (move.kind) {
      case 'price':
        // The market shows the rest, and the room is needed for what they mean to each rival.
        return move === moves[0] ? say('price', { ...move, tile: tileName(move.room) }) : [];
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
