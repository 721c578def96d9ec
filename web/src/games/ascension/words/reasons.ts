// What a turn does, for the coach.

import type { DescribedTurn } from '$/api/types';
import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';
import { cardOf } from '../model/cards';
import type { AscensionPlay } from '../model/play';
import type { Ascension, Move } from '../schema';
import { forecast, particulars } from './moves';
import { named } from './names';

const ATTACKS = ['hit', 'seize', 'steal', 'raid'];

/** A blow's own words do not name its card, so they follow a sentence that does. */
function opening(play: AscensionPlay, move: Move, isFirst: boolean): string[] {
  if (!move.card || !ATTACKS.includes(move.kind)) return [];
  const { face } = cardOf(play, move.card);
  const spends = 'copies' in move && move.copies > 0;
  if (!spends && (face || !isFirst)) return [];
  const values = particulars(play, move);
  if (face?.steps[0].target !== 'me') return [t('ascension.reason.attack', values)];
  return [t('ascension.will.action', { ...values, aimed: false })];
}

export function reasons(
  { moves, consequences }: DescribedTurn<Ascension>,
  play: AscensionPlay,
): string[] {
  const attack = moves.find(({ kind }) => ATTACKS.includes(kind));
  const plays = moves.flatMap((move) => [
    ...opening(play, move, move === attack),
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
