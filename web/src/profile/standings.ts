import type { Leaderboard, Ranked } from '$/api/schema';

/** `gap` marks a line that has players above it who are not shown. */
export type Line = { rating: number; gap?: boolean } & (
  { player: Ranked; bot?: never } | { bot: string; player?: never }
);

/** The leaders, the bots and the viewer, in order of rating. */
export function linesOf({ players, bots, you, ranked }: Leaderboard): Line[] {
  const outside = you && !players.some(({ id }) => id === you.id) ? [you] : [];
  const lines: Line[] = [
    ...[...players, ...outside].map((player) => ({ rating: player.rating, player })),
    ...Object.entries(bots).map(([bot, rating]) => ({ rating, bot })),
  ].sort((a, b) => b.rating - a.rating);
  const last = players.at(-1);
  const beyond = lines[lines.findIndex(({ player }) => player === last) + 1];
  if (ranked > players.length && beyond) beyond.gap = true;
  return lines;
}
