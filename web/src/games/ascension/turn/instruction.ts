import { t } from '$/i18n/index.svelte';
import { cardOf } from '../model/cards';
import type { Turn } from './turn.svelte';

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
