import { prefersReducedMotion } from 'svelte/motion';

/** A duration for a transition, or none for someone who has asked for less motion. */
export function ms(duration: number): number {
  return prefersReducedMotion.current ? 0 : duration;
}
