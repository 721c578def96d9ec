// The table's shortcuts. The board has the arrows and Enter, and the prompt has Escape.

import { t } from '$/i18n/index.svelte';
import { isForSomethingElse } from '$/ui/input';
import type { Step } from './steps';
import type { Turn } from './turn.svelte';
import { FAMILIES } from '../model/play';

/** Takes the open card in this slot, or with the next number the stack's top card. */
export function drawFrom(turn: Turn, slot: number): void {
  const { play } = turn;
  const { open_cards, phase } = play.view;
  const card = open_cards[slot];
  if (!play.myTurn || slot > open_cards.length) return;
  if (phase !== 'draw') play.notice = t('arkadia.open.later');
  else if (card) void play.choose(`take ${card.family} ${card.building}`);
  else if (turn.offers('draw').length) void play.choose('draw');
  else turn.refuse('draw');
}

export function raiseBanner(turn: Turn): void {
  if (turn.offers('banner').length) void turn.play.choose('banner');
}

export function shortcut(event: KeyboardEvent, turn: Turn, step: Step | null): void {
  if (!turn.play.myTurn || isForSomethingElse(event)) return;
  const { phase } = turn.play.view;
  const key = event.key.toLowerCase();
  const index = '1234567890'.indexOf(key);
  if (index >= 0 && phase === 'action') turn.pickCard(index);
  else if (index >= 0 && phase === 'draw') drawFrom(turn, index);
  else if (FAMILIES[index]) turn.pickFamily(FAMILIES[index]);
  else if (key === 'r') turn.reorient('turned');
  else if (key === 'f') turn.reorient('flipped');
  else if (key === 'w') turn.pickFigure('worker');
  else if (key === 'n') turn.pickFigure('neutral');
  else if (key === 'b') raiseBanner(turn);
  else if (key === 'e' && turn.deciding && step?.id !== 'place') step?.run();
}
