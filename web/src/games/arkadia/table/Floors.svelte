<!-- The castle from the side: a course of stones for each floor, one for each rim square. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { EMBLEMS } from '../art/Seal.svelte';
  import type { View } from '../schema';

  const { castle }: { castle: View['castle'] } = $props();

  const [WIDTH, COURSE, HEIGHT] = [210, 24, 72];
  const stone = $derived(WIDTH / castle.floor_size);
  const courses = $derived(
    castle.pools.map((_, floor) => castle.squares.flatMap(({ pieces }) => pieces[floor] ?? [])),
  );
  const label = $derived(
    courses
      .map(({ length: count }, floor) =>
        t('arkadia.floor.count', { floor: floor + 1, count, size: castle.floor_size }),
      )
      .join(', '),
  );
</script>

<svg viewBox="-26 -52 262 138" preserveAspectRatio="xMidYMax meet" role="img" aria-label={label}>
  <circle cx="176" cy="-30" r="11" fill="#fff6d2" />
  <path
    class="clouds"
    d="M14-26q1-7 9-6a9 9 0 0 1 17-2q10-1 11 8zm176 14q1-5 6-4a7 7 0 0 1 13-1q7 0 8 5z"
  />
  <path class="stars" d="M-10-40h0M22-30h0M52-44h0M146-40h0M222-38h0M204-20h0M60-14h0" />
  <path d="M-300 40Q-40 4 60 34T260 22 500 40V90H-300z" fill="var(--hill)" opacity="0.7" />
  <g class="lamplit" stroke="var(--sepia)" stroke-width="0.7" stroke-linejoin="round">
    <path d="M70 72V-8H140V72z" fill="var(--paving)" />
    <path d="M66-8 74-19H136L144-8z" fill="var(--terracotta)" />
    <path d="M92 72V-22H118V72z" fill="var(--canvas)" />
    <path d="M90-22C90-33 98-39 105-41 112-39 120-33 120-22z" fill="var(--woad)" />
    <path d="M105-41V-50L114-47.5 105-45" fill="var(--coin)" />
    <path class="window" d="M98-7v-7a2 2 0 0 1 4 0v7zm10 0v-7a2 2 0 0 1 4 0v7z" />
    {#each [-17, WIDTH + 1] as x (x)}
      <g transform="translate({x} 0)">
        <path d="M0-2H16V74H0z" fill="var(--paving)" />
        <path d="M-3-2 8-20 19-2z" fill="var(--terracotta)" />
        <path class="window" d="M6 18v-7a2 2 0 0 1 4 0v7zM6 44v-7a2 2 0 0 1 4 0v7z" />
      </g>
    {/each}
  </g>
  <path d="M-300 76Q105 68 500 76V90H-300z" fill="var(--mown)" />
  {#each courses as course, floor (floor)}
    {#each { length: castle.floor_size }, index (index)}
      {const family = $derived(course[index])}
      <g transform="translate({(index + 0.5) * stone} {HEIGHT - (floor + 0.5) * COURSE})">
        <rect
          class={{ begun: floor < castle.floor }}
          x={0.5 - stone / 2}
          y={0.5 - COURSE / 2}
          width={stone - 1}
          height={COURSE - 1}
          rx="1.5"
          style:fill={family && `var(--${family})`}
        />
        {#if family}
          <path
            d={EMBLEMS[family]}
            fill="var(--on-{family})"
            transform="scale({Math.min(1, stone / 19)})"
          />
        {/if}
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    border-radius: 0.4rem;
    background: linear-gradient(var(--sky), var(--horizon));
  }

  .clouds {
    fill: var(--parchment);
    opacity: calc(0.85 - var(--lamps));
  }

  .stars {
    opacity: var(--lamps);
    stroke: var(--parchment);
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  .window {
    fill: color-mix(in srgb, var(--sepia), var(--coin) calc(var(--lamps) * 100%));
    stroke: none;
  }

  rect {
    fill: color-mix(in srgb, var(--parchment) calc(35% - var(--lamps) * 30%), transparent);
    stroke: var(--line-strong);
    stroke-dasharray: 2 2;
    stroke-width: 0.7;
  }

  .begun {
    fill: color-mix(in srgb, var(--parchment) calc(85% - var(--lamps) * 60%), transparent);
    stroke-dasharray: none;
  }
</style>
