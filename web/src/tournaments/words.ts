import type { Tournament, TournamentListing } from '$/api/schema';
import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';

export const pointsText = (points: number) => points.toLocaleString(settings.language);

export function stageText(tournament: Tournament | TournamentListing): string {
  const { status, cancelled, round, round_count } = tournament;
  const stage = cancelled ? (round ? 'ended_early' : 'cancelled') : status;
  return t(`tournament.stage.${stage}`, { round, count: round_count });
}
