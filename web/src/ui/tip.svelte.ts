import type { Attachment } from 'svelte/attachments';
import { usingKeyboard } from './input';

export interface Tip {
  title?: string;
  /** A paragraph, or several. */
  text?: string | string[];
  /** Why the thing cannot be used now. */
  refusal?: string | null;
}

const HOVER_DELAY_MS = 280;

export const shown = $state<{ anchor: Element | null; tip: () => Tip | null }>({
  anchor: null,
  tip: () => null,
});

export function hideTip(): void {
  shown.anchor?.removeAttribute('aria-describedby');
  shown.anchor = null;
}

/**
 * Makes a thing explain itself on hover, focus or tap: `{@attach tip(() => ({ title, text }))}`.
 * Pass `tap: false` where a tap already shows the same words some other way.
 */
export function tip(content: () => Tip | null, { tap = true } = {}): Attachment<Element> {
  return (element) => {
    let timer: ReturnType<typeof setTimeout>;
    const show = () => {
      hideTip();
      Object.assign(shown, { anchor: element, tip: content });
      element.setAttribute('aria-describedby', 'tip');
    };
    const hide = () => {
      clearTimeout(timer);
      if (shown.anchor === element) hideTip();
    };
    const stop = new AbortController();
    const on = (type: string, act: (event: PointerEvent) => void) =>
      element.addEventListener(type, act as EventListener, { signal: stop.signal });

    on('pointerenter', ({ pointerType }) => {
      if (pointerType === 'mouse') timer = setTimeout(show, shown.anchor ? 0 : HOVER_DELAY_MS);
    });
    on('pointerleave', ({ pointerType }) => pointerType === 'mouse' && hide());
    on('pointerup', ({ pointerType }) => {
      // The innermost thing is told first, and keeps the tip.
      if (tap && pointerType !== 'mouse' && !shown.anchor) show();
    });
    on('focus', () => usingKeyboard() && show());
    // Removing an element blurs it, and state must not change while Svelte is doing that.
    on('blur', () => usingKeyboard() && queueMicrotask(hide));
    return () => {
      stop.abort();
      clearTimeout(timer);
      queueMicrotask(() => element.isConnected || hide());
    };
  };
}
