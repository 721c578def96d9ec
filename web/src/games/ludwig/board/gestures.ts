import type { Attachment } from 'svelte/attachments';
import { distance } from '../model/geometry';
import type { Point } from '../model/tiles';

/** All points are pixels from the element's top-left corner. */
export interface Gestures {
  start(at: Point, target: Element): void;
  drag(by: Point, at: Point): void;
  zoom(factor: number, about: Point): void;
  tap(at: Point): void;
  end(): void;
}

const TAP_SLACK = 7;

/** Tells taps, drags, pinches and the wheel apart. */
export function gestures(on: Gestures): Attachment<SVGSVGElement> {
  return (element) => {
    const pointers = new Map<number, Point>();
    let moved = false;
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const point = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };

    function press(event: PointerEvent) {
      if (event.button !== 0) return;
      pointers.set(event.pointerId, point(event));
      moved = pointers.size > 1;
      on.start(point(event), moved ? element : (event.target as Element));
    }

    function move(event: PointerEvent) {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = point(event);
      if (!moved && distance(from, to) < TAP_SLACK) return;
      moved = true;
      element.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, to);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) on.zoom(distance(to, other) / Math.max(1, distance(from, other)), other);
      else on.drag([to[0] - from[0], to[1] - from[1]], to);
    }

    function release(event: PointerEvent) {
      if (!pointers.delete(event.pointerId) || pointers.size) return;
      if (!moved && event.type === 'pointerup') on.tap(point(event));
      on.end();
    }

    function wheel(event: WheelEvent) {
      event.preventDefault();
      // A pinch on a touchpad comes as a wheel with Ctrl, in far smaller steps.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
      on.zoom(Math.exp(-pixels / 500), point(event));
    }

    element.addEventListener('pointerdown', press, options);
    element.addEventListener('pointermove', move, options);
    element.addEventListener('wheel', wheel, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', release, options);
    return () => stop.abort();
  };
}
