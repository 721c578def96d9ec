// A press counts only if it was aimed at what is on show. Stray ones stop here, before any control
// hears of them. Clicks that no pointer made, such as a screen reader's, always pass.

import type { Attachment } from 'svelte/attachments';

/** The longest double click that systems allow by default. */
const DOUBLE_MS = 500;
/** How long a person needs to see a change and hold back a press. */
const REACTION_MS = 400;
/** Presses this close together are one burst, however long it goes on. */
const BURST_MS = 350;
/** What appears later than this after a press is no longer expected as its answer. */
const ANSWER_MS = 1000;
const TYPING_PAUSE_MS = 2000;
/** How far a second tap wanders. It is less than a square of a board, for a finger too. */
const SLIP_PIXELS = { mouse: 6, finger: 18 };

const CONTROL = 'button, a, label, summary, [role=application]';
const FIELD = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file])';

interface Press {
  at: number;
  /** A key's name, or a point. */
  place: string | [x: number, y: number];
  target: Element;
  /** A button with other words is another button. */
  words: string | null;
  box: DOMRect | null;
  /** When what is on offer last changed, if it has since this press. */
  changedAt?: number;
  /** When it was last repeated in vain. */
  strayAt?: number;
}

let last: Press | null = null;
let surprise: { within: Element; at: number } | null = null;
/** The pointer or key that is down, and whether the rest of its events are to be stopped. */
let down: { id: number | string; press: Press; stray: boolean } | null = null;
let typing: { field: Element; at: number } | null = null;
const heirs = new WeakMap<Element, (key: string) => void>();

/** Says that a press within this element now does something else than it did. */
export function offerChanged(within: Element, { unasked = false } = {}): void {
  const at = performance.now();
  if (last) last.changedAt = at;
  if (typing && !typing.field.isConnected) typing.at = at;
  if (unasked || (last && at - last.at > ANSWER_MS)) surprise = { within, at };
}

/** For what takes the place of other things as it appears. */
export const takesOver: Attachment = (element) => offerChanged(element);

/** For a box of free text: where its keys go if it vanishes or loses the focus in mid-sentence. */
export function bequeath(heir: (key: string) => void): Attachment {
  return (field) => void heirs.set(field, heir);
}

/** Whether such a box has the focus, which nothing should then take from it. */
export const isWriting = () => document.activeElement !== null && heirs.has(document.activeElement);

/** A drawing is one thing, since its shapes come and go under a finger that means the same. */
const thingOf = (element: Element) => element.closest(CONTROL) ?? element.closest('svg') ?? element;

const wordsOf = (thing: Element) =>
  thing.matches('.button') ? (thing.getAttribute('aria-label') ?? thing.textContent) : null;

const isStill = (element: Element | null, { target, words }: Press) =>
  element !== null && thingOf(element) === target && wordsOf(target) === words;

function pressOf(event: Event, place: Press['place']): Press {
  const target = thingOf(event.target as Element);
  const box = target.matches('.button') ? target.getBoundingClientRect() : null;
  return { at: event.timeStamp, place, target, words: wordsOf(target), box };
}

function isNear([x, y]: [number, number], { place, box }: Press, slip: number): boolean {
  if (typeof place === 'string') return false;
  const onButton = box !== null && x > box.left && x < box.right && y > box.top && y < box.bottom;
  return onButton || Math.hypot(x - place[0], y - place[1]) <= slip;
}

/** Whether a press in the same place as the one before belongs to it, and to what was there then. */
function echoes(press: Press, before: Press, replaced: boolean): boolean {
  if (!replaced && (before.changedAt === undefined || repeats(press))) return false;
  const { at, changedAt = at, strayAt = -Infinity } = before;
  return press.at - Math.max(at, changedAt) < DOUBLE_MS || press.at - strayAt < BURST_MS;
}

/** `data-repeats` marks a control that does the same whatever the position, such as Back. */
const repeats = ({ target }: Press) => target.hasAttribute('data-repeats');

function surprised(press: Press, { anywhere = false } = {}): boolean {
  if (!surprise || press.at - surprise.at >= REACTION_MS || repeats(press)) return false;
  return anywhere || surprise.within.contains(press.target);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function judge(event: Event, id: number | string, press: Press, echo: boolean, stray: boolean) {
  down = { id, press, stray: echo || stray };
  if (echo) last!.strayAt = press.at;
  // The echo of a press that missed has missed too.
  else last = stray ? { ...press, changedAt: press.at } : press;
  if (down.stray) stop(event);
}

function onpointerdown(event: PointerEvent): void {
  typing = null;
  if (!event.isPrimary) return;
  if (event.button || (event.target as Element).matches(FIELD)) return void (down = last = null);
  const point: [number, number] = [event.clientX, event.clientY];
  const press = pressOf(event, point);
  const slip = SLIP_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'finger'];
  let echo = false;
  if (last && isNear(point, last, slip)) {
    // A neighbour of something that is still there has taken nobody's place.
    const there = document.elementFromPoint(...(last.place as [number, number]));
    echo = echoes(press, last, !isStill(press.target, last) && !isStill(there, last));
  }
  judge(event, event.pointerId, press, echo, surprised(press));
}

function onkeydown(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || event.key === ' ';
  // Other keys only move about or go back. Autofill's events have no key.
  const acts = presses || event.key?.length === 1;
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Shift') return;
  const press = pressOf(event, presses ? 'Enter' : event.key);
  const target = event.target as Element;

  const writes = event.key === 'Backspace' || (acts && event.key !== 'Enter');
  if (target.matches(FIELD)) {
    typing = writes ? { field: target, at: press.at } : null;
    [down, last] = [null, event.key === 'Enter' ? press : null];
    return;
  }
  if (typing && (writes || acts) && press.at - typing.at < TYPING_PAUSE_MS) {
    if (writes) heirs.get(typing.field)?.(event.key);
    typing = writes ? { ...typing, at: press.at } : null;
    return judge(event, event.key, press, false, true);
  }
  typing = null;
  if (!acts) return void (down = last = null);

  let echo = false;
  if (last?.place === press.place) {
    const moved = !isStill(target, last);
    // A shortcut means the same wherever the focus is, unless it is merely being held.
    echo = event.repeat
      ? moved || (last.changedAt !== undefined && !repeats(press))
      : echoes(press, last, presses && moved);
  }
  const stillHeld = event.repeat && down?.id === event.key && down.stray;
  judge(event, event.key, press, echo, stillHeld || surprised(press, { anywhere: !presses }));
}

function onclick(event: MouseEvent): void {
  if (!event.detail || typeof down?.id !== 'number') return;
  // The offer may also have changed between the press and its release.
  if (down.stray || surprised(down.press)) stop(event);
  down = null;
}

export function stopStrayPresses(): void {
  const on = <K extends keyof WindowEventMap>(type: K, act: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, act, true);
  on('pointerdown', onpointerdown);
  on('pointerup', (event) => down?.id === event.pointerId && down.stray && stop(event));
  on('pointercancel', () => (down = null));
  on('click', onclick);
  on('keydown', onkeydown);
  // Space presses a button as it comes up.
  on('keyup', (event) => {
    if (down?.id === event.key && (down.stray || surprised(down.press))) stop(event);
  });
  on('focusin', ({ target, timeStamp }) => {
    if ((target as Element).matches?.(FIELD)) typing = { field: target as Element, at: timeStamp };
  });
}
