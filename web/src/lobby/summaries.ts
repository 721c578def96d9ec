import { api } from '$/api/client';
import type { Claimed, History, Summaries, Summary } from '$/api/schema';
import { loadServerInfo } from '$/api/server-info.svelte';
import { session, sessionLoaded } from '$/api/session.svelte';
import { dropToken, heldTables, keepToken, tokensOf } from '$/api/tokens';
import { amend, stored } from '$/browser/storage';

const PLAYERS_TABLES = ['finished=false&limit=100', 'finished=true&limit=12'];
/** Tokens that were someone else's, which this tab need not offer again. */
const unclaimable = new Set<string>();

/** A line about each table that this browser has a part in, those that wait on it first. */
export async function loadSummaries(): Promise<Summary[]> {
  await sessionLoaded();
  const found = new Map((await heldSummaries()).map((table) => [table.id, table]));
  if (session.player) {
    await claimSeats([...found.keys()]);
    const pages = await Promise.all(
      PLAYERS_TABLES.map((each) => api<History>(`/me/tables?${each}`)),
    );
    for (const table of pages.flatMap(({ tables }) => tables)) found.set(table.id, table);
  }
  const rank = ({ your_turn, status }: Summary) => (your_turn ? 0 : status === 'over' ? 2 : 1);
  return [...found.values()].sort((a, b) => rank(a) - rank(b) || b.updated_at - a.updated_at);
}

/** For a new player, who may add a device or sign out before they next list their tables. */
export function claimHeldSeats(): void {
  // If it fails, the tokens stay, and are offered again with the next list.
  if (session.player && heldTables().length) void loadSummaries().catch(() => {});
}

/** The seats that this browser holds by their tokens become its player's. */
async function claimSeats(ids: string[]): Promise<void> {
  const held = heldTables().filter(({ id, token }) => ids.includes(id) && !unclaimable.has(token));
  while (held.length) {
    const tables = held.splice(0, (await loadServerInfo()).limits.tables_per_summary);
    const claimed = await api<Claimed>('/me/claims', { tables });
    for (const { id, token } of tables) {
      if (claimed.tables.includes(id)) dropToken(id, token);
      else unclaimable.add(token);
    }
  }
}

/** The old tokens hold their seats at a rematch, so they are kept for each one that is found. */
async function heldSummaries(): Promise<Summary[]> {
  const waiting = heldTables().map((held) => ({ ...held, from: held.id }));
  const known = new Set(waiting.map(({ id }) => id));
  const found: Summary[] = [];
  while (waiting.length) {
    const asked = waiting.splice(0, (await loadServerInfo()).limits.tables_per_summary);
    const body = { tables: asked.map(({ id, token }) => ({ id, token })) };
    const { tables } = await api<Summaries>('/summaries', body);
    for (const { id, token, from } of asked) {
      const table = tables.find((each) => each.id === id);
      if (!table) continue;
      found.push(table);
      if (from !== id) for (const each of tokensOf(from)) keepToken(id, each);
      if (!table.rematch || known.has(table.rematch)) continue;
      known.add(table.rematch);
      waiting.push({ id: table.rematch, token, from: id });
    }
  }
  return found;
}

/** Whether to hide each table that the person has hidden, or shown again. */
export const hidingChoices = () => stored<Record<string, boolean | undefined>>('hidden', {});

/** With no choice, a table is hidden once its person has abandoned it. */
export function setHidden(ids: string[], hidden: boolean | undefined): void {
  amend('hidden', Object.fromEntries(ids.map((id) => [id, hidden])));
}

export function abandonedByMe({ seats, abandoned, host }: Summary): boolean {
  const mine = seats.filter((seat) => seat.mine);
  return mine.length ? mine.every((seat) => seat.quit) : abandoned && host;
}
