// Reads and writes the castle file of docs/castle-file.md. The server judges what it holds.

import { TranslatedError } from '$/api/client';
import { t } from '$/i18n/index.svelte';
import { FOYER, HALLWAY, type TileSet, type Laid, type TilePosition } from '../model/tiles';
import { scoreOf } from './questions';
import { repeatedKey } from './repeated-key';

export interface CastleFile {
  tiles: Laid[];
  bonus_cards: string[];
  money: number;
}

export const EMPTY: CastleFile = {
  tiles: [{ name: FOYER, x: 0, y: 0, turns: 0 }],
  bonus_cards: [],
  money: 0,
};

const LIMIT_KB = 1024;
/** Browsers draw with too few digits for a castle that is further than this from 0, 0. */
const FAR = 1000;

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
    throw new TranslatedError(t('ludwig.scorer.too_large', { limit: LIMIT_KB }));
  let json: string, data: unknown;
  try {
    json = decode(new Uint8Array(await file.arrayBuffer()));
    data = JSON.parse(json);
  } catch (error) {
    throw new TranslatedError(t('ludwig.scorer.not_json', { cause: (error as Error).message }));
  }
  const key = repeatedKey(json);
  if (key !== null)
    throw new TranslatedError(t('ludwig.scorer.repeated_key', { key: key.slice(0, 40) }));
  if (!isObject(data) || !Array.isArray(data.tiles))
    throw new TranslatedError(t('ludwig.scorer.no_tiles'));
  const tiles = data.tiles.map((tile: unknown) => {
    if (!isObject(tile)) return tile;
    const { name, x, y, turns, down } = tile;
    return { name, x, y, turns, down };
  });
  return { tiles, bonus_cards: data.bonus_cards, money: data.money };
}

export function laid(name: string, { x, y, turns }: TilePosition, down = false): Laid {
  return { name, x, y, turns, ...(name === HALLWAY && { down }) };
}

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function spelt(name: string, names: string[]): string {
  const found = names.find((each) => bare(each) === bare(name));
  if (!found) throw new TranslatedError(t('ludwig.scorer.unknown', { name }));
  return found;
}

/** Has the server accept a file, then spells its names as the components do. */
export async function tidied(data: object, tileSet: TileSet): Promise<CastleFile> {
  await scoreOf(data);
  const { tiles, bonus_cards, money } = data as CastleFile;
  const origin = Math.hypot(tiles[0].x, tiles[0].y) > FAR ? tiles[0] : { x: 0, y: 0 };
  const names = [...tileSet.tiles.keys()];
  const ids = tileSet.components.bonus_cards.map(({ id }) => id);
  return {
    tiles: tiles.map(({ name, x, y, turns, down }) =>
      laid(spelt(name, names), { x: x - origin.x, y: y - origin.y, turns }, Boolean(down)),
    ),
    bonus_cards: (bonus_cards ?? []).map((id) => spelt(id, ids)),
    money: money ?? 0,
  };
}

export const sameCastle = (a: CastleFile, b: CastleFile) => text(a) === text(b);

export const write = (file: CastleFile) => new Blob([text(file)], { type: 'application/json' });

function text({ tiles, bonus_cards, money }: CastleFile): string {
  const lines = tiles.map((tile) => `    ${JSON.stringify(tile)}`).join(',\n');
  const rest = `"bonus_cards": ${JSON.stringify(bonus_cards)},\n  "money": ${money}`;
  return `{\n  "tiles": [\n${lines}\n  ],\n  ${rest}\n}\n`;
}
