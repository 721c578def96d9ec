// The game's things, events and squares in the player's language.

import { has, list, t } from '$/i18n/index.svelte';
import type { Tip } from '$/ui/tip.svelte';
import { among, same, squareName } from './squares';
import type { Card, Event, Family, Finish, Game, Square, Waiting } from './types';

const BRIEF = 10;

export const familyName = (family: Family) => t(`arkadia.family.${family}`);

/** A variant that renames a building, or adds one, is shown in its own words. */
export function buildingName(id: string, play: Game): string {
  const name = play.components.buildings.find((building) => building.id === id)?.name ?? id;
  const key = `arkadia.building.${id}`;
  return has(key) && name.toLowerCase().replace(' ', '_') === id ? t(key) : name;
}

/** Names short enough for words that lie over the board. */
export const briefName = (play: Game) => (seat: number) => {
  const letters = [...new Intl.Segmenter().segment(play.name(seat))].map(({ segment }) => segment);
  return letters.length > BRIEF ? `${letters.slice(0, BRIEF - 1).join('')}…` : letters.join('');
};

export const cardName = ({ building, family }: Card, play: Game) =>
  t('arkadia.card', { building: buildingName(building, play), family: familyName(family) });

/** The key of the words that sum up the rules in play. */
export const rulesKey = ({ view }: Game) =>
  `arkadia.rules.${view.waiting ? 'returning_waits' : view.rules}`;

export function finishText(finish: Finish | Waiting, play: Game, nameOf = play.name.bind(play)) {
  const earners = finish.seals.flatMap((count, seat) =>
    count ? [t('arkadia.earner', { name: nameOf(seat), count })] : [],
  );
  if ('finisher_seals' in finish && finish.finisher_seals) {
    earners.push(t('arkadia.earner.builder', { count: finish.finisher_seals }));
  }
  return { card: cardName(finish, play), earners: list(earners), paid: earners.length };
}

/** What a surrounded building will pay, and whether there is still time. */
export function owedText(waiting: Waiting, play: Game, nameOf?: (seat: number) => string) {
  const { turns_left, phase } = play.view;
  const when = turns_left === null ? 'next' : 'last_round';
  return t(`arkadia.owed.${phase === 'over' ? 'never' : when}`, finishText(waiting, play, nameOf));
}

/** For a deployment of the mover's. After one on the game's last turn, nobody builds. */
export const surroundText = (waiting: Waiting, play: Game, nameOf?: (seat: number) => string) =>
  t('arkadia.surrounds', {
    card: cardName(waiting, play),
    owed: play.view.turns_left === 0 ? t('arkadia.owed.never') : owedText(waiting, play, nameOf),
  });

export function logLine(event: Event, play: Game): string | null {
  const line = (values = {}, key: string = event.kind) =>
    t(`arkadia.log.${key}`, { name: 'seat' in event ? play.name(event.seat) : '', ...values });
  switch (event.kind) {
    case 'lot':
      return line({ square: squareName(event.at) });
    case 'build':
    case 'surround':
      return line({ card: cardName(event, play), square: squareName(event.cells[0]) });
    case 'camps':
      return line({ camps: event.camps, neutrals: event.neutrals });
    case 'take':
      return line({ card: cardName(event.card, play) });
    case 'draw':
      return event.card ? line({ card: cardName(event.card, play) }, 'draw_seen') : line();
    case 'deploy':
      return line({ square: squareName(event.at) }, event.owner === null ? 'neutral' : 'worker');
    case 'finish':
      return line(finishText(event, play));
    case 'lift':
      return line({ count: event.workers.length });
    case 'castle': {
      const { family, at, prices, covers } = event;
      const values = { family: familyName(family), square: squareName(at), price: prices[family] };
      if (!covers) return line(values);
      if (covers === family) return line(values, 'castle_same');
      return line(
        { ...values, covered: familyName(covers), fallen: prices[covers] },
        'castle_over',
      );
    }
    case 'floor_full':
      return line({ floor: event.floor });
    case 'banner':
      return line({ workers: event.workers, banners: event.banners });
    case 'sell':
    case 'closing_sale':
      return line({ ...event, family: familyName(event.family) });
    case 'pass':
    case 'last_round':
      return line();
    default:
      return null;
  }
}

/** What stands on a square, for whoever points at it. */
export function describeSquare(square: Square, play: Game, lot: Square[]): Tip | null {
  const { buildings, workers, castle, board, rules } = play.view;
  const waiting = play.view.waiting?.find(({ cells }) => among(cells, square));
  if (waiting) {
    const text = [t('arkadia.square.waiting'), owedText(waiting, play, briefName(play))];
    return { title: cardName(waiting, play), text };
  }
  const building = buildings.find(({ cells }) => among(cells, square));
  if (building) {
    const { finished, needs, family } = building;
    const values = { count: needs.length, family: familyName(family) };
    const unfinished = play.view.deployment_settles === false ? 'unfinished_waits' : 'unfinished';
    const text = t(`arkadia.square.${finished ? 'finished' : unfinished}`, values);
    return { title: cardName(building, play), text };
  }
  const owner = workers.find(({ at }) => same(at, square))?.owner;
  if (owner === null) return { title: t('arkadia.neutral'), text: neutralText(play) };
  if (owner !== undefined) {
    const title = t('arkadia.square.worker', { name: play.name(owner) });
    return { title, text: t(`arkadia.worker.${rules}`, play.components.seals) };
  }
  const rim = castle.squares.find(({ at }) => same(at, square));
  if (rim) {
    const title = t('arkadia.square.rim', { count: rim.pieces.length });
    if (!rim.shows) return { title, text: t('arkadia.square.blank') };
    const values = { ...play.components.seals, family: familyName(rim.shows) };
    return { title, text: t('arkadia.square.shows', values) };
  }
  if (among(lot, square)) return { title: t('arkadia.castle'), text: t('arkadia.square.keep') };
  if (among(board.camps, square)) {
    const text = t('arkadia.square.camp_text', play.components.workers);
    return { title: t('arkadia.square.camp'), text };
  }
  const needing = buildings.filter(({ needs }) => among(needs, square));
  if (!needing.length) return null;
  const cards = list(needing.map((card) => cardName(card, play)));
  return { title: t('arkadia.square.open'), text: t('arkadia.square.needed', { cards }) };
}

export const neutralText = ({ view, components }: Game) =>
  t(`arkadia.neutral.${view.rules}`, { ...components.workers, ...components.seals });

export const cardTip = (card: Card, play: Game): Tip => ({
  title: cardName(card, play),
  text: t('arkadia.card.text', {
    family: familyName(card.family),
    price: play.view.prices[card.family],
  }),
});
