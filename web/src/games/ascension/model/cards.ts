import type { CardRow } from '../schema';
import type { AscensionPlay } from './play';

export const cardOf = (play: AscensionPlay, id: string): CardRow =>
  play.components.cards.find((card) => card.id === id)!;

/** Copies gathered together, in the components' order. */
export function bundles(play: AscensionPlay, ids: string[]): { card: CardRow; count: number }[] {
  return play.components.cards
    .map((card) => ({ card, count: ids.filter((id) => id === card.id).length }))
    .filter(({ count }) => count > 0);
}
