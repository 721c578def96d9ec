// What a turn does, for the coach.

import type { DescribedTurn } from '$/api/types';
import { t } from '$/i18n/index.svelte';
import type { AscensionPlay } from '../model/play';
import type { Ascension } from '../schema';
import { forecast, particulars } from './moves';

const ATTACKS = ['hit', 'seize', 'steal', 'raid'];

export function reasons(
  { moves, consequences }: DescribedTurn<Ascension>,
  play: AscensionPlay,
): string[] {
  const attack = moves.find(({ kind }) => ATTACKS.includes(kind));
  const plays = moves.flatMap((move) => [
    ...(move === attack ? [t('ascension.reason.attack', particulars(play, move))] : []),
    forecast(play, move),
  ]);
  return [...plays, ...consequences.map((held) => t('ascension.reason.held', held))];
}
