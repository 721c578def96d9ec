// The sheets that this browser has had open, since a link is the only other way back to one.

import { store, stored } from '$/browser/storage';

export interface RecentSheet {
  id: string;
  names: string[];
  /** When it was first opened, and when the server will clear it, in seconds since 1970. */
  at: number;
  expires_at: number;
}

const KEY = 'ludwig.sheets';
const MOST = 12;

export const recentSheets = () =>
  stored(KEY, { sheets: [] as RecentSheet[] }).sheets.filter(
    ({ expires_at }) => expires_at > Date.now() / 1000,
  );

const others = (id: string) => recentSheets().filter((each) => each.id !== id);

export function remember(sheet: Omit<RecentSheet, 'at'>): void {
  const at = recentSheets().find(({ id }) => id === sheet.id)?.at ?? Date.now() / 1000;
  store(KEY, { sheets: [{ ...sheet, at }, ...others(sheet.id)].slice(0, MOST) });
}

export const forget = (id: string) => store(KEY, { sheets: others(id) });
