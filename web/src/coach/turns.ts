import type { ValuedTurn } from '$/api/types';
import { t } from '$/i18n/index.svelte';
import type { Play } from '$/table/play.svelte';

export const textsOf = ({ moves }: ValuedTurn) => moves.map(({ text }) => text);

export const isSolo = (play: Play) => play.source.players.length === 1;

/** Such as "54%", or in solo "87 pts". */
export const chanceText = (play: Play, chance: number) =>
  t(isSolo(play) ? 'coach.score' : 'coach.chance', { chance });
