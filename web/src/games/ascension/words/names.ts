// A card's name and words.

import { list, t } from '$/i18n/index.svelte';
import type { Tip } from '$/ui/tip.svelte';
import { bundles, cardOf, effectOf, type Effect } from '../model/cards';
import type { AscensionPlay } from '../model/play';
import type { CardRow } from '../schema';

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

export const familyOf = (card: CardRow) => STOCK[effectOf(card)][0];

export function nameOf(card: CardRow, form: 'name' | 'short' = 'name'): string {
  const stock = card.name.replace('’', "'") === STOCK[effectOf(card)][1];
  return stock ? t(`ascension.card.${card.effect}.${form}`) : card.name;
}

export const named = (play: AscensionPlay, id: string) => nameOf(cardOf(play, id));

export const textOf = (play: AscensionPlay, { text, does, effect, strength, needs }: CardRow) =>
  text || does || t(`ascension.card.${effect}.text`, { ...play.options, strength, needs });

export function tipOf(play: AscensionPlay, card: CardRow, ...more: (string | null | false)[]): Tip {
  const text = [textOf(play, card), !card.does && t(`ascension.card.${card.effect}.note`), ...more];
  return { title: nameOf(card), text: text.filter((line) => typeof line === 'string') };
}

export const counted = (card: CardRow, count: number) =>
  t('ascension.copies', { card: nameOf(card), count });

/** Such as "Tower ×2 and Thief". */
export const listed = (play: AscensionPlay, ids: string[]) =>
  list(bundles(play, ids).map(({ card, count }) => counted(card, count)));
