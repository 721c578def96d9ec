import { cubicOut } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';
import { ms } from '$/ui/motion';

/** A piece is set down from above. */
export function drop(_node: Element, { delay = 0 } = {}): TransitionConfig {
  return {
    delay,
    duration: ms(320),
    easing: cubicOut,
    css: (t, u) => `opacity: ${Math.min(1, 2 * t)}; translate: ${-8 * u}px ${-34 * u}px`,
  };
}
