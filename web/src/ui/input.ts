import type { Attachment } from 'svelte/attachments';
import { isWriting } from './stray-presses';

let last = 'mouse';
addEventListener('keydown', () => (last = 'keyboard'), true);
addEventListener('pointerdown', (event) => (last = event.pointerType), true);

/** What the player used last, so that focus moves only for those who steer by it. */
export const usingKeyboard = () => last === 'keyboard';
export const usingTouch = () => last === 'touch' || last === 'pen';

export const focusForKeyboard: Attachment<HTMLElement | SVGElement> = (element) => {
  if (usingKeyboard() && !isWriting()) element.focus();
};

/** Focuses the first `data-choice`. Those in the prompt come last, since they pass or decline. */
export function focusFirstChoice(): void {
  const choices = [...document.querySelectorAll<HTMLElement>('[data-choice]')];
  (choices.find((choice) => !choice.closest('.prompt')) ?? choices[0])?.focus();
}

/** The attributes that make an SVG shape a button: `<g {...pressable(label, act)}>`. */
export function pressable(label: string, act: () => void) {
  return {
    role: 'button',
    tabindex: 0,
    'aria-label': label,
    onclick: act,
    onkeydown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      act();
    },
  };
}

/** Whether a key press belongs to a text field, a dialog or the browser, and not to the table. */
export function isForSomethingElse(event: KeyboardEvent): boolean {
  const within = event.target instanceof Element && event.target.closest('input, select, dialog');
  return (
    Boolean(within) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey
  );
}
