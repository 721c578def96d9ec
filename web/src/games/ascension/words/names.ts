// A card's name and words.

import { settings } from '$/browser/settings.svelte';
import { list, t } from '$/i18n/index.svelte';
import type { Tip } from '$/ui/tip.svelte';
import { bundles, cardOf, type Card, type Effect } from '../model/cards';
import type { AscensionPlay } from '../model/play';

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

export const familyOf = ({ effect, face }: Card) =>
  effect ? STOCK[effect][0] : (face?.family ?? 'action');

export function nameOf({ name, effect, face }: Card, form: 'name' | 'short' = 'name'): string {
  if (!effect) return face?.name[settings.language] ?? name;
  return name.replace('’', "'") === STOCK[effect][1] ? t(`ascension.card.${effect}.${form}`) : name;
}

export const named = (play: AscensionPlay, id: string) => nameOf(cardOf(play, id));

export function textOf(play: AscensionPlay, card: Card): string {
  const { text, does, face, effect, strength, needs } = card;
  if (!effect) return face?.text[settings.language] ?? (text || does || '');
  return text || t(`ascension.card.${effect}.text`, { ...play.options, strength, needs });
}

function notesOf({ effect, face, text }: Card): string[] {
  if (!face) return effect ? [t(`ascension.card.${effect}.note`)] : [];
  return [
    // A designer's own wording may leave out what the steps really do.
    ...(text ? [face.does[settings.language]] : []),
    face.note[settings.language],
    ...(face.ours ? [t('ascension.ours')] : []),
  ];
}

export function tipOf(play: AscensionPlay, card: Card, ...more: (string | null | false)[]): Tip {
  const text = [textOf(play, card), ...notesOf(card), ...more];
  return { title: nameOf(card), text: text.filter((line) => typeof line === 'string') };
}

export const counted = (card: Card, count: number) =>
  t('ascension.copies', { card: nameOf(card), count });

/** Such as "Tower ×2 and Thief". */
export const listed = (play: AscensionPlay, ids: string[]) =>
  list(bundles(play, ids).map(({ card, count }) => counted(card, count)));
