import type { Attachment } from 'svelte/attachments';
import { usingTouch } from '$/ui/input';

/**
 * Gives the button that builds the focus, so that Enter presses it. A click leaves the focus on
 * what was clicked, such as the room's card, so the button takes it back after each.
 */
export const takesEnter: Attachment<HTMLElement> = (button) => {
  const desk = button.closest('.lw-desk')!;
  const stop = new AbortController();

  function focus() {
    if (usingTouch() || document.activeElement?.closest('input, textarea, select, dialog')) return;
    button.focus({ preventScroll: true });
  }

  focus();
  // A click by key has no count, and whoever steers by Tab keeps their place.
  const clicked = (event: Event) => (event as MouseEvent).detail && focus();
  desk.addEventListener('click', clicked, { signal: stop.signal });
  return () => stop.abort();
};
