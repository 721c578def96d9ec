<!-- The walled meadow that is the board, and the countryside that fills the window around it. -->
<script lang="ts">
  import { squaresOf, U } from '../model/geometry';
  import type { Square } from '../schema';
  import { paint, type Part } from './paint';
  import Shapes from './Shapes.svelte';
  import Tent from './Tent.svelte';

  const { width, height, castle }: { width: number; height: number; castle: Square } = $props();

  const CROPS = ['wheat', 'hill', 'mown', 'lavender', 'wheat', 'earth', 'leaf'];
  const PLOT = { w: 104, h: 64 };
  const WALL = 16;
  const FLOWERS = ['canvas', 'terracotta', 'lavender', 'wheat'];

  /** A fixed scatter from 0 to 1, so that the country looks the same at every visit. */
  const scatter = (x: number, y: number, salt = 0) =>
    Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453) % 1;

  const [w, h] = $derived([width * U, height * U]);
  const squares = $derived(squaresOf({ x: 0, y: 0, w: width, h: height }));
  const mown = $derived(
    squares.map(([x, y]) => ((x + y) % 2 ? `M${x * U} ${y * U}h${U}v${U}h-${U}z` : '')).join(''),
  );

  function sprinkle(share: number, salt: number, mark: string): string {
    const offset = (x: number, y: number, more: number) =>
      Math.round(7 + 24 * scatter(x, y, salt + more));
    return squares
      .filter(([x, y]) => scatter(x, y, salt) < share)
      .map(([x, y]) => `M${x * U + offset(x, y, 1)} ${y * U + offset(x, y, 2)}${mark}`)
      .join('');
  }

  /** Flowers of one kind, which grow in drifts. */
  function drifts(kind: number): string {
    return squaresOf({ x: 0, y: 0, w: 22, h: Math.ceil((width * height) / 36) })
      .map(([flower, drift]) => {
        const along = (size: number, salt: number) => {
          const spread = scatter(flower, drift, salt + kind) - scatter(drift, flower, salt - kind);
          return Math.round(28 + (size - 56) * scatter(drift, kind, salt) + 26 * spread);
        };
        return `M${along(w, 5)} ${along(h, 9)}h0`;
      })
      .join('');
  }

  /** Cart tracks that wind from the castle to the four walls. */
  const lanes = $derived.by(() => {
    const [x, y] = [castle[0] * U, castle[1] * U];
    return [
      [0, h * 0.7],
      [w, h * 0.3],
      [w * 0.38, 0],
      [w * 0.62, h],
    ]
      .map(([ex, ey]) => {
        const [dx, dy] = [ex - x, ey - y];
        const bend = `${dx * 0.4 + dy * 0.3} ${dy * 0.4 - dx * 0.3} ${dx * 0.6 - dy * 0.25} ${dy * 0.6 + dx * 0.25}`;
        return `M${x} ${y}c${bend} ${dx} ${dy}`;
      })
      .join('');
  });

  const country = $derived.by(() => {
    const [across, down] = [Math.ceil(w / PLOT.w) + 6, Math.ceil(h / PLOT.h) + 8];
    const fields: Part[] = [];
    const trees: Part[] = [];
    for (const [i, j] of squaresOf({ x: -3, y: -4, w: across, h: down })) {
      const [x, y] = [i * PLOT.w + (j % 2) * 40 - 20, j * PLOT.h - 34];
      if (x > 0 && y > 0 && x + PLOT.w < w && y + PLOT.h < h) continue;
      const crop = CROPS[Math.floor(scatter(i, j) * CROPS.length)];
      fields.push(['field', x + 3, y + 3, PLOT.w - 6, PLOT.h - 6, crop]);
      const size = 16 + Math.round(10 * scatter(i, j, 1));
      if (scatter(i, j, 2) < 0.55) trees.push(['tree', x - 10, y - 10, size, size, 'cypress']);
      if (scatter(i, j, 3) < 0.12) {
        trees.push(['hip', x + 20, y + 8, 26, 16, 'terracotta'], ['lamp', x + 16, y + 8, 34, 34]);
      }
    }
    return paint([...fields, ...trees]);
  });
  const towers = $derived(
    paint(
      [-WALL / 2, w + WALL / 2].flatMap((x) =>
        [-WALL / 2, h + WALL / 2].flatMap((y): Part[] => [
          ['cone', x - 12, y - 12, 24, 24, 'terracotta'],
          ['lamp', x - 24, y - 24, 48, 48],
        ]),
      ),
    ),
  );
  const camps = $derived([
    [w * 0.16, -WALL - 32],
    [w * 0.21, -WALL - 26],
    [w * 0.78, h + WALL + 28],
    [w * 0.83, h + WALL + 34],
  ]);
</script>

<radialGradient id="arkadia-sun" r="0.72">
  <stop offset="0.1" stop-color="#ffe9a0" stop-opacity="0.3" />
  <stop offset="0.55" stop-color="#ffe9a0" stop-opacity="0.03" />
  <stop offset="1" stop-color="#1d4a30" stop-opacity="0.22" />
</radialGradient>
<g opacity="0.6"><Shapes shapes={country} /></g>
{#each camps as [x, y], index (index)}<Tent transform="translate({x} {y})" />{/each}
<rect
  x={-WALL + 3}
  y={-WALL + 4}
  width={w + 2 * WALL}
  height={h + 2 * WALL}
  rx="6"
  fill="rgb(40 30 10 / 0.3)"
/>
<rect
  x={-WALL}
  y={-WALL}
  width={w + 2 * WALL}
  height={h + 2 * WALL}
  rx="6"
  fill="var(--paving)"
  stroke="var(--timber)"
  stroke-width="0.8"
/>
<rect
  x={-WALL + 1.5}
  y={-WALL + 1.5}
  width={w + 2 * WALL - 3}
  height={h + 2 * WALL - 3}
  fill="none"
  stroke="var(--stone)"
  stroke-width="2.4"
  stroke-dasharray="6 4"
/>
<rect width={w} height={h} fill="var(--meadow)" />
<path d={mown} fill="var(--mown)" />
<rect class="by-day" width={w} height={h} fill="url(#arkadia-sun)" />
<circle
  cx={castle[0] * U}
  cy={castle[1] * U}
  r={6 * U}
  fill="url(#arkadia-glow)"
  style:opacity="calc(0.4 * var(--lamps))"
/>
<path
  d={lanes}
  fill="none"
  stroke="#f3e2b8"
  stroke-width="9"
  style:opacity="calc(0.38 - 0.3 * var(--lamps))"
/>
<path
  d={sprinkle(0.2, 20, 'h0')}
  stroke="var(--coin)"
  stroke-width="1.8"
  stroke-linecap="round"
  style:opacity="calc(0.7 * var(--lamps))"
/>
{#each FLOWERS as colour, kind (colour)}
  <path
    class="by-day"
    d={drifts(kind)}
    stroke="var(--{colour})"
    stroke-width="2"
    stroke-linecap="round"
  />
{/each}
<path
  d={sprinkle(0.55, 10, 'l-2-3m2 3v-4m0 4 2-3')}
  fill="none"
  stroke="var(--hill)"
  stroke-width="0.9"
  stroke-linecap="round"
/>
<path d="M1.5 {h}V1.5H{w}" fill="none" stroke="rgb(40 30 10 / 0.18)" stroke-width="3" />
<rect width={w} height={h} fill="none" stroke="var(--timber)" stroke-width="0.8" />
<Shapes shapes={towers} />

<style>
  .by-day {
    opacity: calc(0.9 - var(--lamps));
  }
</style>
