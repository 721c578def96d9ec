import type { Attachment } from 'svelte/attachments';
import { hideTip } from '$/ui/tip.svelte';

const SLACK = 8;

/** Lets a card be dragged onto another that has `data-room`. A tap stays a click. */
export function draggable(ondrop: (room: string) => void): Attachment<HTMLElement> {
  return (card) => {
    let start: PointerEvent | null = null;
    let dragged = false;
    const stop = new AbortController();
    const on = (type: string, act: (event: PointerEvent) => void, capture = false) =>
      card.addEventListener(type, act as EventListener, { signal: stop.signal, capture });
    const release = () => {
      start = null;
      card.style.translate = card.style.zIndex = '';
    };

    on('pointerdown', (event) => {
      start = event.button === 0 ? event : null;
      dragged = false;
      if (start) card.setPointerCapture(event.pointerId);
    });
    on('pointermove', ({ clientX, clientY, buttons }) => {
      if (!start || !buttons) return;
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      dragged ||= Math.hypot(dx, dy) > SLACK;
      if (!dragged) return;
      hideTip();

      card.style.translate = `${dx}px ${dy}px`;
      card.style.zIndex = '3';
    });
    on('pointerup', ({ clientX, clientY }) => {
      release();
      if (!dragged) return;
      const room = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-room]')
        ?.dataset.room;
      if (room) ondrop(room);
    });
    on('pointercancel', release);
    on('click', (event) => dragged && event.detail > 0 && event.stopPropagation(), true);
    return () => stop.abort();
  };
}
