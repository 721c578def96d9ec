<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tip } from '$/ui/tip.svelte';

  interface Props {
    label: string;
    /** How many unread things are behind it. */
    count?: number;
    run: () => void;
    children: Snippet;
  }

  const { label, count = 0, run, children }: Props = $props();
</script>

<button
  class="button quiet icon"
  aria-label={count > 0 ? `${label} (${count})` : label}
  onclick={run}
  {@attach tip(() => ({ text: label }), { tap: false })}
>
  {@render children()}
  {#if count > 0}<span>{count}</span>{/if}
</button>

<style>
  button {
    position: relative;
    flex: 0 1 2.5rem;
    min-width: 1.75rem;
  }

  span {
    position: absolute;
    top: 2px;
    right: 0;
    min-width: 1.1rem;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    line-height: 1.1rem;
  }
</style>
