<!-- A building being finished or surrounded: a gold edge, and the seals that each player earns from it. -->
<script lang="ts">
  import { CHARGES } from '$/ui/Shield.svelte';
  import Hourglass from '../art/Hourglass.svelte';
  import Seal from '../art/Seal.svelte';
  import { centre, outlinePath, U } from '../model/geometry';
  import type { Payout } from '../schema';

  interface Props {
    finish: Payout;
    pixel: number;
    columns: number;
    /** Whether the seals must wait for the next build. */
    later?: boolean;
  }

  const { finish, pixel, columns, later = false }: Props = $props();

  const step = $derived(28 + 7 * `${Math.max(...finish.seals)}`.length);
  const earners = $derived(finish.seals.flatMap((count, seat) => (count ? [{ seat, count }] : [])));
  const width = $derived((later ? 40 : 24) + step * earners.length);
  const [x, y] = $derived(centre(finish.cells));
  const scale = $derived(Math.max(0.9, pixel));
  // A phone shows nothing beyond the board's sides.
  const left = $derived(
    Math.max(0, Math.min(columns * U - width * scale, x * U - (width * scale) / 2)),
  );
</script>

<path
  d={outlinePath(finish.cells, 1)}
  fill="rgb(255 214 80 / 0.35)"
  stroke="var(--chosen)"
  stroke-width="4"
  stroke-dasharray={later ? '8 5' : undefined}
  stroke-linejoin="round"
/>
<g transform="translate({left} {y * U}) scale({scale})" data-overlay>
  <rect y="-11" {width} height="22" rx="11" fill="var(--parchment)" stroke="var(--sepia)" />
  <g transform="translate(12 0) scale(0.72)"><Seal family={finish.family} /></g>
  {#each earners as { seat, count }, index (seat)}
    <g transform="translate({31 + step * index} 0)">
      <path d="M-7-7.5H7V1Q7 6 0 8.5-7 6-7 1z" fill="var(--seat-{seat})" />
      <path d={CHARGES[seat]} transform="translate(0 -0.5) scale(0.72)" fill="var(--on-seat)" />
      <text x="8" y="4.4">+{count}</text>
    </g>
  {/each}
  {#if later}<Hourglass transform="translate({width - 11} 0)" />{/if}
</g>

<style>
  text {
    fill: var(--sepia);
    font-size: 12.5px;
    font-weight: 700;
  }
</style>
