import type { Tournament } from '$/api/schema';

const REFRESH_MS = 2500;
const MS_FOR_EACH_ENTRANT = 30;

/** How often to ask. A whole room may share one address, and so one limit on requests. */
export const refreshMs = (tournament: Tournament | undefined) =>
  Math.max(REFRESH_MS, MS_FOR_EACH_ENTRANT * (tournament?.standings.length ?? 0));

/** The table of the latest round at which this player is still wanted. */
export function openTableOf(tournament: Tournament | undefined, player: string | undefined) {
  const entrant = tournament?.standings.find(({ id }) => id === player);
  if (entrant?.status !== 'active') return undefined;
  return tournament?.rounds
    .at(-1)
    ?.tables.find(({ status, players }) => status === 'playing' && players.includes(entrant.id));
}
