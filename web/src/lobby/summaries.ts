import { api } from '$/api/client';
import type { Summaries, Summary } from '$/api/schema';
import { loadServerInfo } from '$/api/server-info.svelte';
import { heldTables, keepToken, tokensOf } from '$/api/tokens';
import { amend, stored } from '$/browser/storage';

/**
 * A line about each table that this browser has a part in, those that wait on it first. The old
 * tokens hold their seats at a rematch, so they are kept for each one that is found.
 */
export async function loadSummaries(): Promise<Summary[]> {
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
  const rank = ({ your_turn, status }: Summary) => (your_turn ? 0 : status === 'over' ? 2 : 1);
  return found.sort((a, b) => rank(a) - rank(b) || b.updated_at - a.updated_at);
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
