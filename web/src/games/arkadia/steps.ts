// What the prompt says and offers at each step of a turn.

import { t } from '$/i18n/index.svelte';
import { usingTouch } from '$/ui/input';
import { beckonedPlace, beckons } from './beckon';
import type { Sale } from './sale.svelte';
import { same } from './squares';
import type { Turn } from './turn.svelte';
import { buildingName } from './words';

export interface Step {
  id: 'place' | 'done' | 'pass' | 'sell' | 'end';
  label: string;
  beckons: boolean;
  run: () => unknown;
}

export function instruction(turn: Turn): string {
  const { play, tool, aim } = turn;
  const { phase, rules, castle, turns_left } = play.view;
  const say = (key: string, values = {}) => t(`arkadia.prompt.${key}`, values);
  if (phase === 'over') return '';
  if (!play.myTurn) return t(`arkadia.waiting.${phase}`);
  if (tool === 'tile') return say(usingTouch() ? 'tile_touch' : `tile_${rules}`);
  if (tool === 'castle') return say(aim ? 'castle_aimed' : 'castle', { count: castle.pieces_due });
  if (tool && aim && !turn.byMouse && usingTouch()) return say('worker_touch');
  if (tool) return say(phase === 'deploy' ? 'deploy' : `worker_${rules}`);
  if (turn.offers('pass').length) return say('pass');
  if (phase !== 'action') return say(phase);
  if (!turn.figures.length) return say('build_only');
  if (!turn.offers('card').length) return say('deploy_only');
  return say(turns_left === null ? 'action' : 'last_action');
}

export function confirmation({ play }: Turn): string | null {
  const { pending } = play;
  if (pending?.kind === 'draw') return t('arkadia.confirm.draw');
  if (pending?.kind !== 'take') return null;
  return t('arkadia.confirm.take', { card: buildingName(pending.card.building, play) });
}

/** The one button that carries the turn on, if there is one. */
export function nextStep(turn: Turn, sale: Sale): Step | null {
  const { play, aim, tool } = turn;
  if (aim?.legal && !turn.byMouse && (tool === 'tile' || usingTouch())) {
    const wanted = beckonedPlace(turn);
    return {
      id: 'place',
      label: t(tool === 'tile' ? 'arkadia.button.build' : 'arkadia.button.place'),
      beckons: Boolean(wanted && same(wanted.at, aim.at)),
      run: () => turn.place(),
    };
  }
  if (sale.open) {
    const label = t('arkadia.button.sell', { gold: sale.gold });
    return { id: 'sell', label, beckons: play.suggested.length > 0, run: () => sale.close() };
  }
  const id = (['done', 'pass', 'end'] as const).find((kind) => turn.offers(kind).length);
  if (!id) return null;
  const run = () => play.choose(id, { confirmed: true });
  return { id, label: t(`arkadia.button.${id}`), beckons: beckons(turn, id), run };
}

/** Whether all that is left of a turn already sent is a banner that would bring nothing. */
export function nothingLeft(turn: Turn): boolean {
  const { play, screen } = turn;
  const [banner] = turn.offers('banner');
  if (!banner || !screen || play.draft.length || !play.fresh.length) return false;
  return !banner.workers && !Object.values(screen.seals).some(Boolean) && !play.source.script;
}
