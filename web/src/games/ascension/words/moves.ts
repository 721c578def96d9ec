// What is said of a move.

import { t } from '$/i18n/index.svelte';
import type { AscensionPlay } from '../model/play';
import type { Event, Move } from '../schema';
import { named } from './names';

/** The values that a message about a move or an event may use. */
export function particulars(play: AscensionPlay, thing: Move | Event) {
  const { card, target, rival, place } = {
    card: null,
    target: null,
    rival: null,
    place: null,
    ...thing,
  };
  return {
    card: card && named(play, card),
    target: target && named(play, target),
    rival: rival === null ? null : play.name(rival),
    row: place?.row,
    height: 'height' in thing ? thing.height : null,
    count: 'count' in thing ? thing.count : null,
    ...(thing.kind === 'hit' && { by: thing.absorbed_by ?? 'none', falls: thing.lost !== null }),
    ...(thing.kind === 'seize' && { to: thing.to }),
  };
}

/** What a move would do, in a sentence. */
export function forecast(play: AscensionPlay, move: Move): string {
  const starts = move.kind === 'build' ? move.starts : null;
  return t(`ascension.will.${starts ?? move.kind}`, particulars(play, move));
}
