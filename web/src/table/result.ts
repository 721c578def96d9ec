import type { Outcome } from '$/api/schema';
import { list, t } from '$/i18n/index.svelte';

/** Who won, or in a solo game the score. */
export function resultText(outcome: Outcome, name: (seat: number) => string): string {
  const { scores, winners, reason } = outcome;
  if (scores.length === 1 && reason === 'resigned') return t('result.given_up');
  if (!winners.length && scores.length > 1) return t('result.no_winner');
  if (scores.length === 1) return t('result.solo', { score: scores[0] });
  return t('result.winners', { names: list(winners.map(name)), count: winners.length });
}
