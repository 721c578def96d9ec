// A card's name, words and picture.

import { list, t } from '$/i18n/index.svelte';
import type { Tip } from '$/ui/tip.svelte';
import type { Card, Effect, Game } from './types';

/** Each effect's family, and the name under which its card is translated. Other names are a designer's. */
const STOCK: Record<Effect, [family: string, name: string]> = {
  tower: ['structure', 'Tower'],
  roof: ['structure', 'Roof'],
  blessing: ['structure', 'Blessing of the Architect'],
  granary: ['structure', 'Granary'],
  watchtower: ['structure', 'Watchtower'],
  wizard: ['defence', 'Wizard'],
  barricade: ['defence', 'Barricade'],
  thief: ['action', 'Thief'],
  troll_raid: ['action', 'Troll Raid'],
  wrath: ['action', "Dragon's Wrath"],
  barrel: ['action', 'Exploding Barrel'],
  giant: ['action', 'Giant'],
};

const pictures = import.meta.glob<string>('$assets/art/ascension/**/*.svg', {
  import: 'default',
  eager: true,
});
const byName = Object.fromEntries(
  Object.entries(pictures).map(([path, url]) => [path.split('/ascension/').at(-1), url]),
);

/** The address of a file in the game's art folder. */
export const art = (name: string): string => byName[`${name}.svg`];

export const cardOf = (play: Game, id: string): Card =>
  play.components.cards.find((card) => card.id === id)!;

export const familyOf = (card: Card) => STOCK[card.effect][0];

export function nameOf(card: Card, form: 'name' | 'short' = 'name'): string {
  const stock = card.name.replace('’', "'") === STOCK[card.effect][1];
  return stock ? t(`ascension.card.${card.effect}.${form}`) : card.name;
}

export const named = (play: Game, id: string) => nameOf(cardOf(play, id));

export const textOf = (play: Game, { text, effect, strength, needs }: Card) =>
  text || t(`ascension.card.${effect}.text`, { ...play.options, strength, needs });

export function tipOf(play: Game, card: Card, ...more: (string | null | false)[]): Tip {
  const text = [textOf(play, card), t(`ascension.card.${card.effect}.note`), ...more];
  return { title: nameOf(card), text: text.filter((line) => typeof line === 'string') };
}

/** Copies gathered together, in the components' order. */
export function bundles(play: Game, ids: string[]): { card: Card; count: number }[] {
  return play.components.cards
    .map((card) => ({ card, count: ids.filter((id) => id === card.id).length }))
    .filter(({ count }) => count > 0);
}

export const counted = (card: Card, count: number) =>
  t('ascension.copies', { card: nameOf(card), count });

/** Such as "Tower ×2 and Thief". */
export const listed = (play: Game, ids: string[]) =>
  list(bundles(play, ids).map(({ card, count }) => counted(card, count)));
