import { ask } from '$/api/client';
import type { CardRow, Face, Faces } from '../schema';
import type { AscensionPlay } from './play';

export type Effect = NonNullable<CardRow['effect']>;

/** A row of the components. A designed card also has the face that the server made of its steps. */
export type Card = CardRow & { face?: Face | null };

type Components = AscensionPlay['components'];

/** Kept beside the components, which go back to the server as they came. */
const decks = new WeakMap<Components, Card[]>();

export async function loadFaces(components: Components): Promise<void> {
  const { cards } = components;
  if (!cards.some((card) => card.does)) return;
  const { faces } = await ask<Faces>('ascension', 'faces', { cards });
  decks.set(
    components,
    cards.map((card) => (card.does ? { ...card, face: faces[card.id] } : card)),
  );
}

export const deckOf = ({ components }: AscensionPlay): Card[] =>
  decks.get(components) ?? components.cards;

export const cardOf = (play: AscensionPlay, id: string) =>
  deckOf(play).find((card) => card.id === id)!;

/** The height that a card of the castle adds. */
export const floorsOf = (card: Card) => card.face?.height ?? card.strength ?? 1;

/** Copies gathered together, in the components' order. */
export function bundles(play: AscensionPlay, ids: string[]): { card: Card; count: number }[] {
  return deckOf(play)
    .map((card) => ({ card, count: ids.filter((id) => id === card.id).length }))
    .filter(({ count }) => count > 0);
}
