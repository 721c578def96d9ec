// What the prompt says and offers at each step of a turn.

import { t } from '$/i18n/index.svelte';
import { usingTouch } from '$/ui/input';
import { beckonedPlace, beckons } from './beckon';
import type { Sale } from './sale.svelte';
import { same, squareName } from '../model/geometry';
import type { Turn } from './turn.svelte';
import { buildingName, familyName } from '../words/names';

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
  if (turns_left !== null) return say('last_action');
  return say(play.view.waiting?.length ? 'action_waiting' : 'action');
}

/** All that Confirm would send, in few enough words for a phone. */
export function confirmation({ play }: Turn): string {
  const say = (key: string, values = {}) => t(`arkadia.confirm.${key}`, values);
  const unsent = play.events.slice(play.settled.events.length);
  const deployed = unsent.flatMap((each) => (each.kind === 'deploy' ? [squareName(each.at)] : []));
  const gold = unsent.reduce((sum, each) => sum + (each.kind === 'sell' ? each.gold : 0), 0);
  const deeds = unsent.flatMap((event) => {
    if (event.kind === 'build') return say('build', { square: squareName(event.cells[0]) });
    if (event.kind === 'take')
      return say('took', { card: buildingName(event.card.building, play) });
    if (event.kind === 'castle') return say('piece', { family: familyName(event.family) });
    if (event.kind === 'banner') return say('banner', { gold });
    return event.kind === 'pass' ? say('pass') : [];
  });
  if (deployed.length) deeds.unshift(say('deploy', { squares: deployed.join(' ') }));

  const { pending } = play;
  let last = pending ? play.lastStep : say('end');
  if (pending?.kind === 'draw') last = say('draw');
  if (pending?.kind === 'take')
    last = say('take', { card: buildingName(pending.card.building, play) });
  return [...deeds, last].join(' ');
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
