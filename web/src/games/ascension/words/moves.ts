// What is said of a move.

import { t } from '$/i18n/index.svelte';
import { cardOf } from '../model/cards';
import type { AscensionPlay } from '../model/play';
import type { Event, HitEvent, HitMove, Move } from '../schema';
import { named } from './names';

/** The name of what stood in the Wizard's place when the hit fell. */
function guardOf(play: AscensionPlay, hit: HitMove | HitEvent): string {
  const { events } = play;
  const before = 'seat' in hit ? events.slice(0, events.lastIndexOf(hit)) : events;
  const laid = before.findLast((event) => event.kind === 'wizard' && event.seat === hit.rival);
  const id = hit.lost ?? (laid?.kind === 'wizard' ? laid.card : null);
  return id ? named(play, id) : t('ascension.card.wizard.name');
}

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
    designed: Boolean(card && cardOf(play, card).does),
    target: target && named(play, target),
    aimed: rival !== null,
    rival: rival === null ? null : play.name(rival),
    row: place?.row,
    height: 'height' in thing ? thing.height : null,
    count: 'count' in thing ? thing.count : null,
    verb: 'verb' in thing ? thing.verb : null,
    ...(thing.kind === 'hit' && {
      by: thing.absorbed_by ?? 'none',
      falls: thing.lost !== null,
      guard: thing.absorbed_by === 'wizard' ? guardOf(play, thing) : null,
    }),
    ...(thing.kind === 'seize' && { to: thing.to }),
  };
}

function keyOf(move: Move): string {
  if (move.kind === 'build') return move.starts ?? 'build';
  if (move.kind === 'pass' && move.plays_made) return 'pass_rest';
  return move.kind === 'decline' && move.step ? `no_${move.step}` : move.kind;
}

/** What a move would do, in a sentence or two. */
export function forecast(play: AscensionPlay, move: Move): string {
  const values = particulars(play, move);
  const text = t(`ascension.will.${keyOf(move)}`, values);
  const answerable = 'answerable' in move && move.answerable;
  return answerable ? t('ascension.will.answerable', { ...values, text }) : text;
}

/** What the button says that passes or declines. */
export const skipLabel = (move: Move) => t(`ascension.button.${keyOf(move)}`);
