<!-- The castle: its keep, and on each rim square a tower as high as its pieces. -->
<script lang="ts" module>
  /** How far each floor lifts a tower's top. */
  export const STOREY = 4.5;
</script>

<script lang="ts">
  import { paint, type Part } from '../art/paint';
  import Piece from '../art/Piece.svelte';
  import { EMBLEMS } from '../art/Seal.svelte';
  import Shapes from '../art/Shapes.svelte';
  import { among, bounds, onSquare, outlinePath, same, U } from '../model/geometry';
  import type { Turn } from '../turn/turn.svelte';
  import { drop } from './drop';
  import { delayOf } from './marks';

  const { turn }: { turn: Turn } = $props();
  const play = $derived(turn.play);
  const rim = $derived(play.view.castle.squares);

  /** One hall under a dome where the lot's middle is a rectangle, and else a turret on each square. */
  const keep = $derived.by(() => {
    const places = rim.map(({ at }) => at);
    const court = turn.lot.filter((square) => !among(places, square));
    if (!court.length) return [];
    const whole = bounds(court);
    const halls = whole.w * whole.h === court.length ? [whole] : court.map((at) => bounds([at]));
    return paint(
      halls.flatMap((hall): Part[] => {
        const [x, y, w, h] = [hall.x * U + 4, hall.y * U + 4, hall.w * U - 8, hall.h * U - 12];
        const turret = (left: number, top: number): Part => [
          'cone',
          left - 3,
          top - 3,
          12,
          12,
          'terracotta',
        ];
        return [
          ['hip', x + 2, y + 2, w - 4, h - 4, 'terracotta'],
          ...[x, x + w - 6].flatMap((left) => [turret(left, y), turret(left, y + h - 6)]),
          ['round', x + w / 2 - 16, y + h / 2 - 16, 32, 32, 'paving'],
          ['cone', x + w / 2 - 14, y + h / 2 - 14, 28, 28, 'woad'],
          ['round', x + w / 2 - 3, y + h / 2 - 3, 6, 6, 'coin'],
          ...[x + 3, x + w - 3].map((at): Part => ['lamp', at - 20, y + h / 2 - 20, 40, 40]),
        ];
      }),
    );
  });
</script>

<g class="lamplit">
  <path
    data-lot
    d={outlinePath(turn.lot, 1)}
    fill="var(--stone)"
    stroke="var(--timber)"
    stroke-width="2"
    stroke-linejoin="round"
  />
  {#each rim as { at, printed } (`${at}`)}
    <g transform={onSquare(at)}>
      <rect
        x="-16.5"
        y="-16.5"
        width="33"
        height="33"
        rx="2"
        fill="var(--paving)"
        stroke="rgb(60 40 20 / 0.3)"
      />
      {#if printed}
        <path d="M0-15.5 15.5 0 0 15.5-15.5 0z" fill="var(--{printed})" stroke="rgb(0 0 0 / 0.3)" />
        <path d={EMBLEMS[printed]} fill="var(--on-{printed})" transform="scale(1.05)" />
      {:else}
        <path d="M-16-5.5H16M-16 5.5H16M-5-16V-5.5M6-5.5V5.5M-5 5.5V16" stroke="var(--stone)" />
      {/if}
    </g>
  {/each}
  <Shapes shapes={keep} />
</g>
{#each rim as { at, pieces } (`${at}`)}
  <g transform={onSquare(at)} data-floors={pieces.length}>
    {#each pieces as family, floor (floor)}
      <g
        in:drop={{ delay: delayOf(play, (event) => event.kind === 'castle' && same(event.at, at)) }}
      >
        <g transform="translate(0 {-STOREY * floor})">
          <rect
            x="-18"
            y="10"
            width="36"
            height="9.5"
            fill="#a08b66"
            stroke="#5c4830"
            stroke-width="0.9"
          />
          <path d="M-11 17.2H12" stroke="var(--sepia)" stroke-width="2" stroke-dasharray="2 8" />
          <Piece {family} />
        </g>
      </g>
    {/each}
  </g>
{/each}
