// How pieces come and go. They wait for the card that moves them, and a step back is instant.

import { backOut, cubicIn } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';
import { ms } from '$/ui/motion';
import type { AscensionPlay } from '../model/play';

/** How long a card takes to cross the valley. */
export const FLIGHT_MS = 380;

const timing = (play: AscensionPlay, duration: number) =>
  play.fresh.length ? { delay: ms(FLIGHT_MS), duration: ms(duration) } : { duration: 0 };

export const land = (_: Element, play: AscensionPlay): TransitionConfig => ({
  ...timing(play, 380),
  easing: backOut,
  css: (t, u) => `opacity: ${Math.min(1, t * 2)}; transform: translateY(${-70 * u}%)`,
});

export const topple = (_: Element, play: AscensionPlay): TransitionConfig => ({
  ...timing(play, 480),
  css: (t, u) =>
    `opacity: ${1 - cubicIn(u)};
     transform: translate(${70 * u}%, ${220 * u * u - 90 * u}%) rotate(${50 * u}deg) scale(${0.6 + 0.4 * t})`,
});
