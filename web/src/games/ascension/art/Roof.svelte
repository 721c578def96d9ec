<!-- The castle's crown, or the builder's outline of it. -->
<script lang="ts">
  const { planned = false }: { planned?: boolean } = $props();
  const SLOPE = 'M-56-13q22 0 28-29h56q6 29 28 29-3 13-16 13h-80q-13 0-16-13z';
</script>

<svg viewBox="-58 -64 116 64" preserveAspectRatio="none" aria-hidden="true">
  {#if planned}
    <path class="plan" d="{SLOPE}M-22-5Q-8-12 0-29 8-12 22-5" />
  {:else}
    {#each [1, -1] as side (side)}
      <path
        transform="scale({side} 1) translate(-24 -43) scale(.85)"
        d="M0 0c-9 1-12-8-8-15-4-2-5-6-4-10 3 1 5 3 6 5 1-3 4-5 7-5 0 4-1 8-3 10-1 4 1 6 5 6 4 2 4 8-3 9z"
        fill="var(--leaf-gold)"
      />
    {/each}
    <path d={SLOPE} fill="var(--eaves)" />
    <path
      d="M-22-40q-3 24-14 37M-13-40q-1 14-4 24M13-40q1 14 4 24M22-40q3 24 14 37"
      fill="none"
      stroke="#fff"
      opacity="0.45"
    />
    <path d="M-31-45h62v5h-62zM-30-3Q-9-12 0-35 9-12 30-3z" fill="var(--leaf-gold)" />
    <path d="M-19-3Q-6-11 0-24 6-11 19-3z" fill="var(--plaster)" />
    <circle cy="-10" r="3.4" fill="var(--vermilion)" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--print);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
