import type { CardRow } from '../schema';
import type { AscensionPlay } from './play';

export type Effect = NonNullable<CardRow['effect']>;

/** A card with `does` has no effect of its own, and is drawn as this one. */
export const effectOf = (card: CardRow): Effect => card.effect ?? 'watchtower';

export function cardOf(play: AscensionPlay, id: string) {
  const card = play.components.cards.find((each) => each.id === id)!;
  return { ...card, effect: effectOf(card), strength: card.strength ?? 1 };
}

/** Copies gathered together, in the components' order. */
export function bundles(play: AscensionPlay, ids: string[]): { card: CardRow; count: number }[] {
  return play.components.cards
    .map((card) => ({ card, count: ids.filter((id) => id === card.id).length }))
    .filter(({ count }) => count > 0);
}
