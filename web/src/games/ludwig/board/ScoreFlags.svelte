<!-- Flags that say how many points each tile gains or loses. -->
<script lang="ts">
  import type { Rect } from '../model/geometry';
  import { signed } from '../words/names';

  interface Props {
    gains: { index: number; points: number }[];
    rects: Rect[];
    scale: number;
    /** They float up and fade, as for a move that has been made. */
    passing?: boolean;
  }

  const { gains, rects, scale, passing = false }: Props = $props();
  const sum = (index: number) =>
    gains.reduce((total, gain) => total + (gain.index === index ? gain.points : 0), 0);
</script>

{#each rects as { x, y, width }, index (index)}
  {const points = $derived(sum(index))}
  {#if points}
    <g transform="translate({(x + width / 2) * scale} {y * scale})" aria-hidden="true" data-overlay>
      <g class={['flag', { passing, loss: points < 0 }]}>
        <path
          d="M-11-13h22a5 5 0 0 1 5 5v9a5 5 0 0 1-5 5H4l-4 5-4-5h-7a5 5 0 0 1-5-5v-9a5 5 0 0 1 5-5z"
        />
        <text y="1.5">{signed(points)}</text>
      </g>
    </g>
  {/if}
{/each}

<style>
  .flag {
    fill: #1f6b35;
    pointer-events: none;
  }

  .loss {
    fill: #b3262d;
  }

  path {
    stroke: #fff;
    stroke-width: 1.5;
  }

  text {
    fill: #fff;
    font: 700 14px var(--font-body);
    text-anchor: middle;
  }

  .passing {
    opacity: 0;
    animation: float 2.2s ease-out;
  }

  @keyframes float {
    15%,
    75% {
      opacity: 1;
    }

    to {
      translate: 0 -1.25rem;
    }
  }
</style>
