<!-- A worker in a wide hat and a tabard with its seat's charge. A neutral one wears an apron. -->
<script lang="ts">
  import { CHARGES } from '$/ui/Shield.svelte';

  const { owner }: { owner: number | null } = $props();
  const colour = $derived(owner === null ? 'var(--neutral)' : `var(--seat-${owner})`);
</script>

<ellipse cx="2" cy="16" rx="14" ry="3" fill="rgb(30 20 10 / 0.3)" />
<g stroke="var(--sepia)" stroke-width="1.3" stroke-linejoin="round">
  <path
    d="M-4-6C-10-5-16-1-16 2.5Q-15 5.5-9 4L-12 17H-3.5L0 13 3.5 17H12L9 4Q15 5.5 16 2.5C16-1 10-5 4-6z"
    fill={colour}
  />
  <circle cy="-9" r="5" fill="#f6d7b0" />
  <path d="M-9-11Q-7-13-4.6-13.4C-4-19 4-19 4.6-13.4Q7-13 9-11 0-9.6-9-11z" fill={colour} />
  {#if owner === null}<path d="M-9 4H9M-4.5 4V10H4.5V4" fill="none" stroke-width="1" />{/if}
</g>
{#if owner !== null}
  <path d={CHARGES[owner]} transform="translate(0 4.4) scale(1.08)" fill="var(--on-seat)" />
{/if}
