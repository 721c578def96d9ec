// The ways to a seat at a table that this browser holds no token for yet.

import { unansweredBody } from '$/api/idempotency';
import type { Joined } from '$/api/schema';
import { sessionLoaded, sitDown } from '$/api/session.svelte';
import { adoptToken, heldTables, tokenFor } from '$/api/tokens';
import { claimHeldSeats, loadSummaries } from '$/lobby/summaries';
import type { Connection } from '../connection/connection.svelte';

const unansweredJoin = (id: string) =>
  unansweredBody<{ name: string | null }>(`/tables/${id}/join`);

/** The tables whose joins are this tab's to finish. Another tab's may just be on its way. */
const joining = new Set<string>();

export async function joinTable(connection: Connection, name: string | null): Promise<void> {
  const { id } = connection.table;
  joining.add(id);
  // An earlier try may have taken a seat, which only the very same request can claim.
  const body = unansweredJoin(id) ?? { name };
  const join = async () => ({ id, ...(await connection.request<Joined>('/join', body)) });
  const { seat } = await sitDown(join, adoptToken);
  await connection.reopen();
  claimHeldSeats();
  if (body.name !== name) await connection.act(`/seats/${seat}/name`, { name });
}

/** The table may be the rematch of one of ours. If that can't be learnt, it opens to be watched. */
export async function findSeat(id: string): Promise<void> {
  if (unansweredJoin(id)) joining.add(id);
  await sessionLoaded();
  if (heldTables().length && !tokenFor(id) && !location.hash) await loadSummaries().catch(() => {});
}

/** Claims the seat of a join whose answer was lost, and tells a rematch that we have come. */
export async function settleIn(connection: Connection): Promise<void> {
  const { id, seats } = connection.table;
  const join = joining.has(id) && !seats.some((seat) => seat.mine) && unansweredJoin(id);
  const awaited = seats.findIndex((seat) => seat.mine && seat.awaited);
  try {
    if (join) await joinTable(connection, join.name);
    else if (awaited >= 0 && !document.hidden) await connection.act(`/seats/${awaited}/return`, {});
  } catch {
    // The table shows how things stand, and its next change brings another try.
  }
}
