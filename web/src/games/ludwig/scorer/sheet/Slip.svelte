<!-- A titled slip of paper on the desk. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, hint, children }: { title: string; hint?: string; children: Snippet } = $props();
</script>

<section class="lw-slip">
  <header>
    <h2>{title}</h2>
    {#if hint}<p class="soft">{hint}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: clamp(0.75rem, 3cqw, 1.25rem);
  }

  h2 {
    overflow-wrap: anywhere;
  }

  p {
    margin-top: var(--space-1);
  }
</style>
