<!-- Pieces from the box, of which any may be chosen. -->
<script lang="ts" generics="T extends { id: string }">
  import type { Snippet } from 'svelte';

  interface Props {
    items: T[];
    chosen: string[];
    /** The least width of one, in rem. */
    width: number;
    ontoggle: (id: string) => void;
    children: Snippet<[T]>;
  }

  const { items, chosen, width, ontoggle, children }: Props = $props();
</script>

<div style:--width="{width}rem">
  {#each items as item (item.id)}
    <button
      data-pick={item.id}
      aria-pressed={chosen.includes(item.id)}
      onclick={() => ontoggle(item.id)}
    >
      {@render children(item)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--width), 1fr));
    gap: 0.4rem;
  }

  button {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: var(--tap);
    padding: 2px var(--space-1);
    border: 1px solid var(--line);
    border-radius: 0.375rem;
    background: var(--lw-card);
    color: var(--lw-text);
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: left;
  }

  [aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
    font-weight: 700;
  }
</style>
