// Components as plain data, whichever game they are of.

import { has, t } from '$/i18n/index.svelte';
import type { Data, Json } from './types';

export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));
export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isRows = (value: Json): value is Data[] => Array.isArray(value) && isData(value[0]);

/** The table that holds the last key of a path. */
export const holderOf = (row: Data, path: string[]) =>
  path.slice(0, -1).reduce((data, key) => data[key] as Data, row);

const IDENTITIES = ['id', 'name', 'players', 'square_feet'];

/** The key that tells a row from its fellows. */
export const identityOf = (row: Data) => IDENTITIES.find((key) => key in row);

export function namesake(row: Data, rows: Data[], index?: number): Data | undefined {
  const key = identityOf(row);
  return key ? rows.find((other) => other[key] === row[key]) : rows[index ?? -1];
}

/** What a key is called. One that has no message yet goes by its name in the file. */
export function labelOf(game: string, key: string, within = ''): string {
  const found = [`${game}.lab.${within}.${key}`, `${game}.lab.${key}`, `lab.key.${key}`];
  const message = found.find(has);
  return message ? t(message) : key.replaceAll('_', ' ');
}

export function helpOf(game: string, key: string): string | null {
  return has(`${game}.lab.${key}.help`) ? t(`${game}.lab.${key}.help`) : null;
}

export function choiceName(game: string, column: string, value: string): string {
  const found = [`lab.${column}.${value}`, `card.${value}.name`, `${column}.${value}`];
  if (column.endsWith('_types')) found.push(`type.${value}`);
  const message = found.map((key) => `${game}.${key}`).find(has);
  return message ? t(message) : value;
}

/** How a list is typed: a drawing, a row to a line; points such as `0,0 2,0`; or plain items. */
export type ListForm = 'drawing' | 'points' | 'numbers' | 'words';

export function formOf(sample: Json[]): ListForm {
  if (!sample.length || Array.isArray(sample[0])) return 'points';
  if (typeof sample[0] === 'number') return 'numbers';
  return /^[#.^A-Z]+$/.test(sample.join('')) ? 'drawing' : 'words';
}

export const listText = (list: Json[], form: ListForm) =>
  list.map(String).join(form === 'drawing' ? '\n' : ' ');

/** What is not a number stays as typed, for the server to name. */
export function listIn(text: string, form: ListForm): Json[] {
  const number = (word: string) => (word && Number.isFinite(Number(word)) ? Number(word) : word);
  const plain = text.normalize('NFKC').replace(/,\s+/g, form === 'points' ? ',' : ' ');
  const words = plain.split(/\s+/).filter(Boolean);
  if (form === 'points') return words.map((point) => point.split(',').map(number));
  return form === 'numbers' ? words.map(number) : words;
}

/** `name`, or the first of "name 2", "name 3"… that no row has. */
export function freshName(name: string, rows: Data[]): string {
  const taken = new Set(rows.map((row) => String(row.name).toLowerCase()));
  const stem = name.replace(/ \d+$/, '').slice(0, 36);
  let fresh = name;
  for (let n = 2; taken.has(fresh.toLowerCase()); n++) fresh = `${stem} ${n}`;
  return fresh;
}
