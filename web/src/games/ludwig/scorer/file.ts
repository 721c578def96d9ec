// Reads and writes the castle file of docs/castle-file.md. The server judges what it holds.

import { t } from '$/i18n/index.svelte';
import type { Laid } from '../types';
import { repeatedKey } from './keys';

export interface CastleFile {
  tiles: Laid[];
  bonus_cards: string[];
  money: number;
}

const LIMIT_KB = 1024;

/** A fault whose message is already in the player's language. */
export class Unusable extends Error {}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function decode(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Only the keys that matter, since a request has a lower limit than a file. */
export async function read(file: Blob): Promise<object> {
  if (file.size > LIMIT_KB * 1024)
    throw new Unusable(t('ludwig.scorer.too_large', { limit: LIMIT_KB }));
  let text: string, data: unknown;
  try {
    text = decode(new Uint8Array(await file.arrayBuffer()));
    data = JSON.parse(text);
  } catch (error) {
    throw new Unusable(t('ludwig.scorer.not_json', { cause: (error as Error).message }));
  }
  const key = repeatedKey(text);
  if (key !== null) throw new Unusable(t('ludwig.scorer.repeated_key', { key: key.slice(0, 40) }));
  if (!isObject(data) || !Array.isArray(data.tiles))
    throw new Unusable(t('ludwig.scorer.no_tiles'));
  const tiles = data.tiles.map((tile: unknown) => {
    if (!isObject(tile)) return tile;
    const { name, x, y, turns, down } = tile;
    return { name, x, y, turns, down };
  });
  return { tiles, bonus_cards: data.bonus_cards, money: data.money };
}

export function write({ tiles, bonus_cards, money }: CastleFile): Blob {
  const lines = tiles.map((tile) => `    ${JSON.stringify(tile)}`).join(',\n');
  const rest = `"bonus_cards": ${JSON.stringify(bonus_cards)},\n  "money": ${money}`;
  return new Blob([`{\n  "tiles": [\n${lines}\n  ],\n  ${rest}\n}\n`], {
    type: 'application/json',
  });
}
