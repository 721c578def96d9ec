// What a turn does, for the coach.

import type { DescribedTurn } from '$/api/types';
import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';
import type { AscensionPlay } from '../model/play';
import type { Ascension } from '../schema';
import { forecast, particulars } from './moves';
import { named } from './names';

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
  const facts = consequences.map((fact) =>
    fact.kind === 'held'
      ? t('ascension.reason.held', fact)
      : t('ascension.reason.does', {
          card: named(play, fact.card),
          text: fact.text[settings.language],
        }),
  );
  return [...plays, ...facts];
}
