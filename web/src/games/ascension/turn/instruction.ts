// What the prompt says.

import { t } from '$/i18n/index.svelte';
import { cardOf } from '../model/cards';
import type { AscensionPlay, Offer } from '../model/play';
import type { Task } from '../schema';
import { forecast, particulars } from '../words/moves';
import { named } from '../words/names';
import type { Turn } from './turn.svelte';

/** In place of whose turn it is, while a card asks someone out of turn. */
export function heading(play: AscensionPlay): string | null {
  const { active, to_move, step } = play.settled.view;
  if (to_move === null || (active ?? to_move) === to_move) return null;
  if (!play.myTurn) return t('ascension.heading.theirs', { name: play.name(to_move) });
  return t(`ascension.heading.${step === 'react' ? 'react' : 'mine'}`);
}

export function instruction(turn: Turn): string {
  const { play, step, lifted, targets, task, ready } = turn;
  const { view, choices } = play;
  if (!step) return waiting(play, task);
  if (ready) return forecast(play, ready);
  // A printed attack has a task too, when it shares a deck with designed cards.
  if (task && (step !== 'aim' || cardOf(play, task.card).does)) return askedBy(turn, task);
  if (step === 'discard') {
    return t('ascension.ask.discard', { count: view.excess, limit: view.hand_limit });
  }
  if (step === 'look') return t('ascension.ask.look');
  if (view.attack) return t(`ascension.ask.more_${targets[0]?.kind}`, { count: view.attack.left });
  if (lifted && targets.length) return pointing(play, targets[0]);
  if (choices.some(({ kind }) => kind === 'roof')) return t('ascension.ask.roof');
  const able = choices.length > 1;
  const { plays_made = 0, plays_left: count = 1 } = view;
  if (plays_made) return t(`ascension.ask.${able ? 'play_more' : 'pass_rest'}`, { count });
  if (able && count > 1) return t('ascension.ask.plays', { count });
  return t(able ? 'ascension.ask.play' : 'ascension.ask.pass');
}

function waiting(play: AscensionPlay, task: Task | undefined): string {
  const step = play.view.step ?? 'play';
  const key = step === 'discard' && task ? 'forfeit' : step;
  return t(`ascension.waiting.${key}`, { card: task && named(play, task.card) });
}

function pointing(play: AscensionPlay, offer: Offer): string {
  if (offer.kind === 'hit') return t('ascension.ask.hit', { count: offer.left + 1 });
  const key = offer.kind === 'action' ? 'choose' : offer.kind;
  return t(`ascension.ask.${key}`, particulars(play, offer));
}

function askedBy({ play, step, targets }: Turn, task: Task): string {
  const { view, choices } = play;
  const { place, verb, victim } = task;
  const values = {
    card: named(play, task.card),
    name: play.name(task.seat),
    own: task.seat === play.seat,
    able: choices.length > 1,
    verb,
    count: task.left,
  };
  switch (step) {
    case 'react': {
      const aimed = place && view.players[place.seat][place.row][place.index];
      const target = aimed && named(play, aimed.card);
      const count = task.target === 'any rivals' ? 1 : task.left;
      return t('ascension.ask.react', { ...values, target, count });
    }
    case 'discard':
      return t('ascension.ask.forfeit', { ...values, count: view.excess });
    case 'aim':
      return t('ascension.ask.aim', {
        ...values,
        at: victim === null ? 'any' : victim === play.seat ? 'own' : 'rival',
        rival: victim === null ? null : play.name(victim),
      });
    case 'choose':
      return t('ascension.reason.does', { ...values, text: pointing(play, targets[0]) });
    default:
      return t(`ascension.ask.${step}`, {
        ...values,
        count: task.target === 'any rivals' ? 1 : task.left,
      });
  }
}
