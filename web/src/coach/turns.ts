import type { ValuedTurn } from '$/api/types';
import { t } from '$/i18n/index.svelte';
import type { Play } from '$/table/play.svelte';

export const textsOf = ({ moves }: ValuedTurn) => moves.map(({ text }) => text);

export const isSolo = (play: Play) => play.source.players.length === 1;

/** Such as "54%", or in solo "87". It needs a heading that says what it measures. */
export function chanceText(play: Play, chance: number): string {
  if (isSolo(play)) return t('coach.score', { chance });
  // Rounding must not make a game that is still open look decided.
  if (chance > 0 && chance < 0.005) return t('coach.slim');
  return chance >= 0.995 && chance < 1 ? t('coach.all_but_sure') : t('coach.chance', { chance });
}

/** Such as "54% to win", or in solo "final score ~87". */
export const outlookText = (play: Play, chance: number) =>
  t(isSolo(play) ? 'coach.final_score' : 'coach.to_win', { value: chanceText(play, chance) });

/** Such as "+12%", or in solo "−3". */
export const changeText = (play: Play, change: number) =>
  (change > 0 ? '+' : change < 0 ? '−' : '') +
  t(isSolo(play) ? 'coach.score' : 'coach.chance', { chance: Math.abs(change) });
