// What the prompt and the targets say.

import { t } from '$/i18n/index.svelte';
import { cardOf, named } from './cards';
import type { Turn } from './turn.svelte';
import type { Game, GameEvent, Move } from './types';

/** The values that a message about a move or an event may use. */
export function particulars(play: Game, thing: Move | GameEvent) {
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
export function forecast(play: Game, move: Move): string {
  const starts = move.kind === 'build' ? move.starts : null;
  return t(`ascension.will.${starts ?? move.kind}`, particulars(play, move));
}

export function instruction(turn: Turn): string {
  const { view, choices } = turn.play;
  const { step, lifted, targets } = turn;
  if (!step) return t(`ascension.waiting.${view.step ?? 'play'}`);
  if (step === 'discard') {
    return t('ascension.ask.discard', { count: view.excess, limit: view.hand_limit });
  }
  if (step === 'look') return t('ascension.ask.look');
  if (view.attack) return t(`ascension.ask.more_${targets[0]?.kind}`, { count: view.attack.left });
  if (lifted && targets.length) {
    return t(`ascension.ask.${targets[0].kind}`, { count: cardOf(turn.play, lifted).strength });
  }
  if (choices.some(({ kind }) => kind === 'roof')) return t('ascension.ask.roof');
  return t(choices.length > 1 ? 'ascension.ask.play' : 'ascension.ask.pass');
}
