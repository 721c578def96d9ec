import type { Tournament } from '$/api/schema';

/** The table of the latest round at which this player is still wanted. */
export function openTableOf(tournament: Tournament | undefined, player: string | undefined) {
  const entrant = tournament?.standings.find(({ id }) => id === player);
  if (entrant?.status !== 'active') return undefined;
  return tournament?.rounds
    .at(-1)
    ?.tables.find(({ status, players }) => status === 'playing' && players.includes(entrant.id));
}
