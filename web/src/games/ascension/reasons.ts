// What a turn does, for the coach.

import type { DescribedTurn } from '$/api/types';
import { t } from '$/i18n/index.svelte';
import type { Ascension, Game } from './types';
import { forecast, particulars } from './words';

const ATTACKS = ['hit', 'seize', 'steal', 'raid'];

export function reasons({ moves, consequences }: DescribedTurn<Ascension>, play: Game): string[] {
  const attack = moves.find(({ kind }) => ATTACKS.includes(kind));
  const plays = moves.flatMap((move) => [
    ...(move === attack ? [t('ascension.reason.attack', particulars(play, move))] : []),
    forecast(play, move),
  ]);
  return [...plays, ...consequences.map((held) => t('ascension.reason.held', held))];
}
