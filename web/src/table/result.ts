import type { Outcome } from '$/api/schema';
import { list, t } from '$/i18n/index.svelte';

/** Who won, or in a solo game the score. */
export function resultText({ scores, winners }: Outcome, name: (seat: number) => string): string {
  if (scores.length === 1) return t('result.solo', { score: scores[0] });
  return t('result.winners', { names: list(winners.map(name)), count: winners.length });
}
