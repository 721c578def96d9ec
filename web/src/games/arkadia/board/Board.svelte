<!-- The window on the town: its camera, and pointing by mouse, finger or arrow keys. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import ZoomIn from '~icons/lucide/zoom-in';
  import ZoomOut from '~icons/lucide/zoom-out';
  import { t } from '$/i18n/index.svelte';
  import { focusFirstChoice, usingKeyboard } from '$/ui/input';
  import { ms } from '$/ui/motion';
  import Landscape from '../art/Landscape.svelte';
  import { centre, distance, same, squareAt, U } from '../model/geometry';
  import type { Turn } from '../turn/turn.svelte';
  import type { Square } from '../schema';
  import { around, between, closeUp, closingIn, ROOMY, shows, wholeBoard } from './camera';
  import Caption from './Caption.svelte';
  import Ghost from './Ghost.svelte';
  import KeyHelp from './KeyHelp.svelte';
  import { squaresOfEvent } from './marks';
  import Recent from './Recent.svelte';
  import Rulers, { RULER } from './Rulers.svelte';
  import Town from './Town.svelte';

  const { turn }: { turn: Turn } = $props();
  const play = $derived(turn.play);
  const { width, height } = $derived(play.view.board);

  const DRAG_PIXELS = 9;
  /** In squares: a ghost that snapped further from the finger would be lost from a close-up. */
  const NEAR = 2;
  const ARROWS: Record<string, Square> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let surface: HTMLElement;
  const frame = $state({ width: 0, height: 0 });
  const zoom = $derived(turn.zoom);
  let press: { from: Square; zoom: Square | null; dragged: boolean } | null = null;
  /** Where the last tap left the ghost. A second tap there sets it down. */
  let tapped: Square | null = null;

  const walled = $derived(wholeBoard({ width, height }, frame, true).scale >= ROOMY);
  const margin = $derived(walled ? 0 : RULER);
  // While a phone is being turned the frame can have no size, and nothing can be fitted into that.
  const pane = $derived({
    width: Math.max(1, frame.width - margin),
    height: Math.max(1, frame.height - margin),
  });
  const whole = $derived(wholeBoard({ width, height }, pane, walled));
  const cramped = $derived(whole.scale < ROOMY);
  /** How far beyond the town the thing in hand could go, however it is turned. */
  const reach = $derived(1 + Math.max(0, ...(turn.tile?.orientation.cells.flat() ?? [])));
  const wanted = $derived.by(() => {
    const { board, buildings, workers } = play.view;
    const spotlit = squaresOfEvent(play.spotlight);
    if (!cramped) return whole;
    if (turn.tool === 'castle' && !spotlit.length) return around(turn.lot, 1, board, pane);
    if (zoom) return closeUp(spotlit.length ? centre(spotlit) : zoom, board, pane);
    const town = [...buildings.flatMap(({ cells }) => cells), ...workers.map(({ at }) => at)];
    const looked = !turn.tool && turn.point && usingKeyboard() ? [squareAt(turn.point)] : [];
    const all = around([...turn.lot, ...town, ...spotlit, ...looked], reach, board, pane);
    if (all.scale >= ROOMY || !turn.tool || turn.tile) return all;
    const sites = buildings.flatMap(({ cells, finished }) => (finished ? [] : cells));
    return around([...sites, ...turn.places.map(({ at }) => at), ...spotlit], 1, board, pane);
  });
  const camera = new Tween(
    untrack(() => wanted),
    { easing: cubicInOut, interpolate: between },
  );
  const shot = $derived(camera.current);
  const marked = $derived(
    turn.aim?.cells ?? (turn.point ? [squareAt(turn.point)] : squaresOfEvent(play.spotlight)),
  );
  const pixel = $derived(U / wanted.scale);

  let framed = untrack(() => pane);
  $effect(() => {
    const glide = untrack(() => pane === framed && cramped && !press?.dragged);
    framed = pane;
    // The payout is left in view for a moment before the castle is brought near.
    const paying = untrack(
      () => turn.tool === 'castle' && play.fresh.some(({ kind }) => kind === 'finish'),
    );
    void camera.set(
      wanted,
      glide ? { duration: ms(380), delay: ms(paying ? 800 : 0) } : { duration: 0 },
    );
  });

  // A close-up would hide what the action has brought about.
  const acting = $derived(turn.tool !== null && turn.tool !== 'castle');
  $effect(() => {
    if (!acting) turn.zoom = null;
  });

  // Keys steer whatever has just been picked up, and go on to the next choice once it is put down.
  const inHand = $derived(turn.tool && `${turn.tool} ${turn.slot} ${turn.family}`);
  $effect(() => {
    tapped = null;
    if (inHand) {
      if (usingKeyboard()) untrack(steer);
    } else if (usingKeyboard() && document.activeElement === surface) {
      focusFirstChoice();
    }
  });

  function steer() {
    turn.byMouse = false;
    turn.point ??= centre(turn.lot);
    surface.focus();
  }

  function pointOf({ clientX, clientY }: MouseEvent): Square {
    const { left, top } = surface.getBoundingClientRect();
    return [
      shot.x + (clientX - left - pane.width / 2) / shot.scale,
      shot.y + (clientY - top - pane.height / 2) / shot.scale,
    ];
  }

  function aimAt(event: PointerEvent) {
    turn.byMouse = event.pointerType === 'mouse';
    turn.point = pointOf(event);
  }

  function onpointerdown({ clientX, clientY, button, isPrimary }: PointerEvent) {
    if (button || !isPrimary) return;
    press = { from: [clientX, clientY], zoom: zoom && [shot.x, shot.y], dragged: false };
  }

  function onpointermove(event: PointerEvent) {
    const { clientX, clientY, pointerType } = event;
    if (press && distance(press.from, [clientX, clientY]) > DRAG_PIXELS) press.dragged = true;
    if (press?.dragged && press.zoom && turn.tool !== 'castle') {
      const [dx, dy] = [clientX - press.from[0], clientY - press.from[1]];
      turn.zoom = [press.zoom[0] - dx / shot.scale, press.zoom[1] - dy / shot.scale];
    } else if (pointerType === 'mouse' || press?.dragged) {
      aimAt(event);
      tapped = turn.aim?.at ?? null;
    }
  }

  function onpointerup(event: PointerEvent) {
    const panned = press?.dragged && (press.zoom || event.pointerType !== 'mouse');
    const clicked = press && !panned;
    press = null;
    if (!clicked) return;
    turn.pickFigureFor(pointOf(event));
    aimAt(event);
    play.notice = null;
    const [before, at] = [tapped, turn.aim?.at ?? null];
    tapped = null;
    if (turn.byMouse || (before && at && same(before, at))) return void turn.place();
    closeIn();
    // Picking something up forgets the last tap, so this one is noted afterwards.
    void tick().then(() => (tapped = at));
  }

  /** Squares too small for a finger grow around the first tap, so that it can be checked. */
  function closeIn() {
    const { aim, point } = turn;
    if (!aim || !point || !acting || !cramped) return;
    if (zoom) {
      if (!shows(shot, pane, aim.centre)) turn.zoom = aim.centre;
    } else if (shot.scale < ROOMY && distance(aim.centre, point) < NEAR) {
      turn.zoom = closingIn(shot, point);
    }
  }

  function onpointerleave({ pointerType }: PointerEvent) {
    press = null;
    // A tile stays behind, to be turned with the buttons.
    if (pointerType !== 'mouse' || !turn.byMouse) return;
    if (turn.tile) turn.byMouse = false;
    else turn.point = null;
  }

  function oncontextmenu(event: MouseEvent) {
    if (!turn.tile) return;
    event.preventDefault();
    if (turn.byMouse) turn.reorient(event.shiftKey ? 'flipped' : 'turned');
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (Object.hasOwn(ARROWS, event.key)) {
      turn.step(ARROWS[event.key]);
      if (zoom && turn.point && !shows(shot, pane, turn.point)) turn.zoom = turn.point;
    } else if (event.key === 'Enter' || event.key === ' ') {
      const { point } = turn;
      if (point) turn.pickFigureFor(point);
      turn.point = point;
      void turn.place();
    } else return;
    event.preventDefault();
  }
</script>

<div
  class="board"
  style:--margin="{margin}px"
  bind:clientWidth={frame.width}
  bind:clientHeight={frame.height}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="surface"
    role="application"
    tabindex="0"
    aria-label={t('arkadia.board')}
    data-pans
    data-board={turn.tool ?? ''}
    data-choice={turn.tool ? true : undefined}
    bind:this={surface}
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    {onpointerleave}
    {oncontextmenu}
    {onkeydown}
  >
    {#if frame.width && frame.height}
      {const [w, h] = $derived([(pane.width / shot.scale) * U, (pane.height / shot.scale) * U])}
      {const viewBox = $derived(`${shot.x * U - w / 2} ${shot.y * U - h / 2} ${w} ${h}`)}
      <svg {viewBox} aria-hidden="true">
        <Landscape {width} {height} castle={centre(turn.lot)} />
        <Town {turn} {pixel} />
      </svg>
      <!-- A layer of its own, so that moving the ghost does not repaint the town. -->
      <svg class="over" {viewBox} aria-hidden="true">
        <Recent {play} {pixel} />
        <Ghost {turn} {pixel} />
      </svg>
    {/if}
  </div>
  <KeyHelp holding={turn.tool !== null} />
  <Rulers board={{ width, height }} {pane} {shot} outside={!walled} {marked} />
  <Caption {turn} low={((turn.aim?.centre ?? turn.point)?.[1] ?? height) < shot.y - 1} />
  {#if cramped && turn.tool !== 'castle' && (zoom || wanted.scale < ROOMY)}
    <button
      class="button small icon"
      aria-label={t(zoom ? 'arkadia.zoom_out' : 'arkadia.zoom_in')}
      data-zoom={zoom ? 'out' : 'in'}
      data-repeats
      data-overlay
      onclick={() =>
        (turn.zoom = zoom ? null : (turn.aim?.centre ?? turn.point ?? [shot.x, shot.y]))}
    >
      {#if zoom}<ZoomOut />{:else}<ZoomIn />{/if}
    </button>
  {/if}
</div>

<style>
  .board {
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .board:has(.surface:focus-visible) {
    outline: 3px solid var(--focus);
  }

  .surface {
    position: absolute;
    inset: var(--margin) 0 0 var(--margin);
    overflow: hidden;
    background: var(--hill);
    outline: none;
    user-select: none;
    touch-action: pinch-zoom;
  }

  .surface[data-choice] {
    cursor: pointer;
  }

  .surface > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .over {
    will-change: transform;
  }

  button {
    position: absolute;
    top: calc(var(--margin) + var(--space-1));
    right: var(--space-1);
  }
</style>
