<!-- A player's coat of arms, which follows from their id and so is the same everywhere. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import { CHARGES } from '$/ui/Shield.svelte';

  const OUTLINE = 'M-10-10.5h20V1c0 5.5-5 9-10 11C-5 10-10 6.5-10 1z';
  const DIVISIONS = [
    'M0-11h11v24H0z',
    'M-11-1h22v14h-22z',
    'M-11-12 11 10v-22z',
    'M0-11h11v10h-22v14H0z',
    'M-11 9 0-4 11 9v4h-22z',
    'M-11-11h22v4.5H6v-2H2v2h-4v-2h-4v2h-5z',
  ];

  /** Without an id, it is a bot's. */
  const { id, size = 28 }: { id: string | null; size?: number } = $props();
  const clip = $props.id();
  const number = $derived(
    [...(id ?? '')].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0),
  );
  const pick = (place: number, count: number) => Math.floor(number / place) % count;
</script>

{#if id}
  <svg viewBox="-12 -11.5 24 24" width={size} height={size} aria-hidden="true">
    <clipPath id={clip}><path d={OUTLINE} /></clipPath>
    <path d={OUTLINE} fill="var(--seat-{pick(1, 4)})" />
    <path
      d={DIVISIONS[pick(4, DIVISIONS.length)]}
      clip-path="url(#{clip})"
      fill="var(--seat-{(pick(1, 4) + 1 + pick(24, 3)) % 4})"
    />
    <path d={CHARGES[pick(72, 4)]} transform="translate(0 -.5) scale(.85)" fill="var(--on-seat)" />
  </svg>
{:else}
  <span style:width="{size}px" aria-hidden="true"><Bot /></span>
{/if}

<style>
  svg,
  span {
    flex: none;
  }

  span {
    display: grid;
    place-items: center;
    color: var(--ink-soft);
  }
</style>
