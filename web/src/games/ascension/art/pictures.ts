import { SvelteSet } from 'svelte/reactivity';
import { isStoredPicture, pictureUrl } from '$/api/pictures';
import type { Card } from '../model/cards';

const pictures = import.meta.glob<string>('$assets/art/ascension/**/*.svg', {
  import: 'default',
  eager: true,
});
const byName = Object.fromEntries(
  Object.entries(pictures).map(([path, url]) => [path.split('/ascension/').at(-1), url]),
);

/** The address of a file in the game's art folder, or of a card's own picture. */
export const art = (name: string): string =>
  isStoredPicture(name) ? pictureUrl(name) : byName[`${name}.svg`];

const asked = new Set<string>();
/** A record from another server may name pictures that this one does not have. */
const lost = new SvelteSet<string>();

/** The name of the card's own picture, if it has one that can be shown. */
export function ownPicture({ art: name = '' }: Card): string | undefined {
  if (!isStoredPicture(name)) return;
  if (!asked.has(name)) {
    asked.add(name);
    Object.assign(new Image(), { onerror: () => lost.add(name), src: pictureUrl(name) });
  }
  return lost.has(name) ? undefined : name;
}

/** What `art` takes for a card's face. */
export const pictureOf = (card: Card): string =>
  ownPicture(card) ?? card.effect ?? card.face?.drawing ?? 'back';
