<!-- Squared paper that pans and zooms, and by default fits what is drawn on it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import Fit from '~icons/lucide/scan';
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '$/i18n/index.svelte';
  import { isForSomethingElse } from '$/ui/input';
  import { ms } from '$/ui/motion';
  import { tip } from '$/ui/tip.svelte';
  import { ARROWS, type Rect } from '../model/geometry';
  import type { Point } from '../model/tiles';
  import type { Camera } from './camera.svelte';
  import { gestures } from './gestures';

  interface Props {
    label: string;
    camera: Camera;
    head: number;
    /** What to fit, in cells. */
    extent: Rect;
    /** What must be in view, however the player has panned. */
    focus: Rect | null;
    ontap: (cell: Point, scale: number) => void;
    /** May claim a drag that starts on `target`, by answering with what to do as it goes. */
    ongrab: (cell: Point, target: Element) => ((cell: Point) => void) | null;
    /** Drawn with the castle's origin at (0, 0), given the pixels a cell. */
    children: Snippet<[number]>;
  }

  const { label, camera, head, extent, focus, ontap, ongrab, children }: Props = $props();
  const id = $props.id();
  const STEP = 1.4;

  let pressed = $state(false);
  let carry: ReturnType<Props['ongrab']> = null;
  let measured = false;
  const viewpoint = new Tween({ x: 0, y: 0, scale: 20 }, { easing: cubicOut });
  const { x, y, scale } = $derived(viewpoint.current);
  const origin = $derived([camera.width / 2 - x * scale, camera.height / 2 - y * scale]);
  const from = () => camera.manual ?? viewpoint.current;

  $effect(() => {
    // The paper holds still under a tile that is being dragged.
    if (!camera.width || !camera.height || (pressed && !camera.manual)) return;
    const duration = measured && !pressed ? ms(260) : 0;
    void viewpoint.set(camera.manual ?? camera.fit(extent, head), { duration });
    measured = true;
  });
  $effect(() => {
    if (focus) untrack(() => pressed || camera.reveal(focus));
  });

  const handle = gestures({
    start(at, target) {
      pressed = true;
      carry = ongrab(camera.cell(viewpoint.current, at), target);
    },
    drag: (by, at) => (carry ? carry(camera.cell(viewpoint.current, at)) : camera.pan(from(), by)),
    zoom: (factor, about) => camera.zoom(from(), factor, about),
    tap: (at) => ontap(camera.cell(viewpoint.current, at), scale),
    end: () => (pressed = false),
  });

  const tools = [
    { name: 'in', keys: '+=', Icon: Plus, run: () => camera.zoom(from(), STEP) },
    { name: 'out', keys: '-', Icon: Minus, run: () => camera.zoom(from(), 1 / STEP) },
    { name: 'fit', keys: '0', Icon: Fit, run: () => camera.follow() },
  ];

  function onkeydown(event: KeyboardEvent) {
    if (isForSomethingElse(event)) return;
    const arrow = event.shiftKey && ARROWS[event.key];
    if (arrow) camera.pan(from(), [arrow[0] * -60, arrow[1] * -60]);
    else tools.find(({ keys }) => keys.includes(event.key))?.run();
  }
</script>

<svelte:window {onkeydown} />

<div
  class="sheet"
  bind:clientWidth={null, (width) => camera.resize(width ?? 0, camera.height)}
  bind:clientHeight={null, (height) => camera.resize(camera.width, height ?? 0)}
>
  <svg role="group" aria-label={label} data-plan data-pans {@attach handle}>
    <pattern
      {id}
      x={origin[0]}
      y={origin[1]}
      width={scale * 4}
      height={scale * 4}
      patternUnits="userSpaceOnUse"
    >
      <g transform="scale({scale})" stroke-width={1 / scale}>
        <path class="fine" d="M1 0v4M2 0v4M3 0v4M0 1h4M0 2h4M0 3h4" />
        <path class="bold" d="M0 4V0h4v4z" />
      </g>
    </pattern>
    <rect width="100%" height="100%" fill="url(#{id})" />
    {#if camera.width}<g transform="translate({origin})">{@render children(scale)}</g>{/if}
  </svg>
  <div class="tools">
    {#each tools as { name, Icon, run } (name)}
      <button
        class="button small icon"
        aria-label={t(`ludwig.zoom.${name}`)}
        data-repeats
        onclick={run}
        {@attach tip(() => ({ title: t(`ludwig.zoom.${name}`), text: t('ludwig.zoom.keys') }), {
          tap: false,
        })}
      >
        <Icon />
      </button>
    {/each}
  </div>
</div>

<style>
  .sheet {
    position: absolute;
    inset: 0;
    background: radial-gradient(var(--lw-paper) 55%, var(--lw-paper-edge) 125%);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .fine,
  .bold {
    fill: none;
    stroke: var(--lw-grid);
    stroke-opacity: 0.13;
  }

  .bold {
    stroke-opacity: 0.3;
  }

  .tools {
    position: absolute;
    top: var(--space-1);
    right: calc(2.25rem + 6px);
    display: flex;
    gap: 2px;
  }

  .tools .button {
    border-color: color-mix(in srgb, var(--lw-grid) 45%, transparent);
    background: color-mix(in srgb, var(--lw-card) 80%, transparent);
  }
</style>
