<!-- A castle on the drawing board, with the ghost of a tile that might join it. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { isForSomethingElse, pressable } from '$/ui/input';
  import { tip } from '$/ui/tip.svelte';
  import Floor from '../art/Floor.svelte';
  import {
    along,
    ARROWS,
    bounds,
    boundsIn,
    distance,
    doorPoint,
    least,
    middle,
    pathIn,
    place,
    transform,
    union,
  } from '../model/geometry';
  import { useTileSet, type DoorState, type Laid, type Point } from '../model/tiles';
  import type { BuiltTile, PlaceMove } from '../schema';
  import type { Ghost } from '../turn/ghost.svelte';
  import { standing, tileName, tileTip } from '../words/names';
  import type { Camera } from './camera.svelte';
  import Contacts from './Contacts.svelte';
  import GhostTile from './GhostTile.svelte';
  import Label from './Label.svelte';
  import ScoreFlags from './ScoreFlags.svelte';
  import Viewport from './Viewport.svelte';

  interface Props {
    label: string;
    castle: BuiltTile[];
    camera: Camera;
    /** Pixels to keep clear at the top. */
    head?: number;
    ghost?: Ghost | null;
    /** Tiles to outline as the latest. */
    recent?: number[];
    /** A tile that is being pointed at from elsewhere. */
    spotlight?: number | null;
    /** Points that have just been scored, by tile. */
    scored?: { index: number; points: number; built: boolean }[];
    /** Where a tutorial wants the ghost. */
    wanted?: PlaceMove;
    /** A tile that breaks a rule. */
    illegal?: Laid | null;
    /** Tiles that come after the ghost or the illegal one, to be drawn faintly. */
    later?: Laid[];
    /** The player tapped an open door at which the ghost does not fit. */
    onmisfit?: () => void;
  }

  const {
    label,
    castle,
    camera,
    head = 34,
    ghost = null,
    recent = [],
    spotlight = null,
    scored = [],
    wanted,
    illegal = null,
    later = [],
    onmisfit,
  }: Props = $props();
  const tileSet = useTileSet();
  /** The pixels that a flag of points takes above its tile. */
  const FLAG = 18;

  let pointed = $state<number | null>(null);
  let stop = $state(0);
  const shapes = $state<SVGGElement[]>([]);
  const inspected = $derived(ghost ? undefined : castle[spotlight ?? pointed ?? -1]);
  const boundsOf = (laid: Laid) => boundsIn(tileSet, laid);
  const focus = $derived.by(() => {
    if (ghost) return bounds(ghost.tile.form, ghost.at);
    const laid = illegal ?? castle[spotlight ?? -1];
    return laid ? boundsOf(laid) : null;
  });
  const extent = $derived(
    union([
      ...[...castle, ...later].map(boundsOf),
      ...(focus ? [focus] : []),
      ...(ghost && wanted ? [bounds(ghost.tile.form, wanted)] : []),
    ]),
  );

  function doorsOf(built: BuiltTile, ...states: DoorState[]): Point[] {
    const { doors, form } = tileSet.tile(built.name);
    return doors
      .filter((_, index) => states.includes(built.doors[index]))
      .map(({ x, y, side }) => place(doorPoint(x, y, side), form, built));
  }

  let grabbed: Element | null = null;

  function ongrab([x, y]: Point, target: Element) {
    grabbed = target;
    if (!ghost || !target.closest('[data-ghost]')) return null;
    const [dx, dy] = [ghost.centre[0] - x, ghost.centre[1] - y];
    return ([x, y]: Point) => ghost?.dragTo([x + dx, y + dy]);
  }

  function ontap(cell: Point, scale: number) {
    if (!ghost) {
      if (!grabbed?.closest('[data-tile]')) pointed = null;
      return;
    }
    if (grabbed?.closest('[data-wanted]')) return ghost.moveTo(wanted);
    const away = (door: Point) => distance(door, cell) * scale;
    const fitting = least(ghost.doors, away)!;
    const open = least(
      castle.flatMap((built) => doorsOf(built, 'external', 'courtyard')),
      away,
    );
    if (grabbed?.closest('[data-ghost]') && away(fitting) > 14) ghost.turn();
    else if (open && !ghost.fits(open) && away(open) < 12 && away(fitting) > 20) onmisfit?.();
    else ghost.snap(fitting);
  }

  function steer(event: KeyboardEvent) {
    if (!ghost || isForSomethingElse(event) || event.shiftKey) return;
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (arrow) ghost.nudge(arrow);
    else if (key === 'r') ghost.turn();
    else if (key === 'n' || key === 'p') ghost.step(key === 'n' ? 1 : -1);
    else return;
    event.preventDefault();
  }

  function walk(event: KeyboardEvent, from: BuiltTile) {
    const arrow = ARROWS[event.key];
    if (!arrow || ghost || event.shiftKey) return;
    const next = least(castle, (to) => along(middle(boundsOf(from)), middle(boundsOf(to)), arrow));
    if (next) shapes[castle.indexOf(next)].focus();
    event.preventDefault();
  }

  function explain(built: BuiltTile) {
    if (ghost) return null;
    const { title, text } = tileTip(tileSet.tile(built.name), tileSet.components, built.down);
    return { title, text: [...text, ...standing(built, castle)] };
  }
</script>

<svelte:window onkeydown={steer} />

<Viewport {label} {camera} head={ghost ? head + FLAG : head} {extent} {focus} {ontap} {ongrab}>
  {#snippet children(scale)}
    <g transform="scale({scale})">
      {#each ghost ? [] : castle.filter( (_, index) => recent.includes(index) ) as built, index (index)}
        <path class="recent" {...pathIn(tileSet, built)} />
      {/each}
      {#each later as laid, index (index)}
        {const tile = $derived(tileSet.tile(laid.name))}
        <g transform={transform(tile.form, laid)} opacity="0.4" data-later={laid.name}>
          <Floor {tile} down={laid.down} />
        </g>
      {/each}
      <g class="shade" transform="translate(.1 .16)">
        {#each castle as built, index (index)}
          <path {...pathIn(tileSet, built)} />
        {/each}
      </g>
      {#each castle as built, index (index)}
        {const tile = $derived(tileSet.tile(built.name))}
        <g
          class={['tile', { arriving: scored.some((gain) => gain.index === index && gain.built) }]}
          role="button"
          tabindex={index === Math.min(stop, castle.length - 1) && !ghost ? 0 : -1}
          aria-label={tileName(built.name, built.down)}
          data-tile={built.name}
          bind:this={shapes[index]}
          onpointerenter={({ pointerType }) => pointerType === 'mouse' && (pointed = index)}
          onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = null)}
          onclick={() => (pointed = index)}
          onfocus={() => (pointed = stop = index)}
          onblur={() => (pointed = null)}
          onkeydown={(event) => walk(event, built)}
          {@attach tip(() => explain(built))}
        >
          <g transform={transform(tile.form, built)}>
            <Floor {tile} down={built.down} doors={built.doors} />
          </g>
        </g>
      {/each}
      <g class="over">
        {#if inspected}
          <path class="inspected" {...pathIn(tileSet, inspected)} />
          <Contacts
            tile={tileSet.tile(inspected.name)}
            pose={inspected}
            joins={doorsOf(inspected, 'joined')}
            adjacent={inspected.adjacent.map((index) => castle[index])}
          />
        {/if}
        {#if illegal}
          {const tile = $derived(tileSet.tile(illegal.name))}
          <g transform={transform(tile.form, illegal)} opacity="0.8" data-illegal>
            <Floor {tile} down={illegal.down} />
            <path class="illegal" d={tile.form.path} />
          </g>
        {/if}
      </g>
    </g>
    <g class="over" aria-hidden="true">
      {#each castle as built, index (index)}
        <Label
          tile={tileSet.tile(built.name)}
          pose={built}
          {scale}
          score={built.score}
          complete={built.complete}
        />
      {/each}
    </g>
    {#if ghost}
      <GhostTile {ghost} {castle} {scale} />
      {#if wanted && wanted !== ghost.at}
        <g
          class="beckon"
          data-wanted
          {...pressable(t('ludwig.ghost.wanted'), () => ghost.moveTo(wanted))}
        >
          <g transform="scale({scale}) {transform(ghost.tile.form, wanted)}">
            <path class="halo" d={ghost.tile.form.path} />
            <path class="wanted" d={ghost.tile.form.path} />
          </g>
        </g>
      {/if}
    {:else}
      {#key scored}<ScoreFlags gains={scored} rects={castle.map(boundsOf)} {scale} passing />{/key}
    {/if}
  {/snippet}
</Viewport>

<style>
  .shade {
    fill: #1c1206;
    opacity: 0.22;
  }

  .tile {
    outline: none;
    cursor: pointer;
  }

  .arriving {
    animation: settle 0.5s ease-out;
  }

  @keyframes settle {
    from {
      opacity: 0;
      translate: 0 -1.5px;
    }
  }

  .over {
    pointer-events: none;
  }

  .recent,
  .inspected,
  .illegal,
  .halo,
  .wanted {
    fill: none;
    stroke: var(--focus);
    stroke-linejoin: round;
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }

  .recent {
    stroke: var(--lw-recent);
    stroke-width: 13px;
  }

  .illegal {
    fill: var(--lw-adjacent);
    fill-opacity: 0.35;
    stroke: var(--lw-adjacent);
    stroke-dasharray: 7 4;
  }

  .halo {
    opacity: 0.3;
    stroke-width: 12px;
  }

  .wanted {
    fill: var(--focus);
    fill-opacity: 0.12;
    stroke-dasharray: 7 4;
    cursor: pointer;
  }
</style>
