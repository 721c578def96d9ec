import { list, t } from '$/i18n/index.svelte';
import type { Tip } from '$/ui/tip.svelte';
import { among, same } from '../model/geometry';
import type { ArkadiaPlay } from '../model/play';
import type { Card, Square } from '../schema';
import { briefName, cardName, familyName, owedText } from './names';

/** What stands on a square, for whoever points at it. */
export function describeSquare(square: Square, play: ArkadiaPlay, lot: Square[]): Tip | null {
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

export const neutralText = ({ view, components }: ArkadiaPlay) =>
  t(`arkadia.neutral.${view.rules}`, { ...components.workers, ...components.seals });

export const cardTip = (card: Card, play: ArkadiaPlay): Tip => ({
  title: cardName(card, play),
  text: t('arkadia.card.text', {
    family: familyName(card.family),
    price: play.view.prices[card.family],
  }),
});
