<!-- A list for a screen that nobody scrolls: it fills its panel, and shows a page at each turn. -->
<script lang="ts" generics="T extends { id: string }">
  import type { Snippet } from 'svelte';

  const [FEWEST_ROWS, ROWS] = [8, 12];
  const WIDE_ENOUGH = 560;

  interface Props {
    title: string;
    /** Of the figures at the end of each line. */
    caption?: string;
    items: T[];
    turn: number;
    children: Snippet<[T]>;
  }

  const { title, caption, items, turn, children }: Props = $props();
  let width = $state(0);
  const columns = $derived(items.length > ROWS && width > WIDE_ENOUGH ? 2 : 1);
  const rows = $derived(Math.min(ROWS, Math.max(FEWEST_ROWS, items.length)));
  const size = $derived(rows * columns);
  const pages = $derived(Math.max(1, Math.ceil(items.length / size)));
  const page = $derived(turn % pages);
</script>

<section class="panel" aria-label={title} bind:clientWidth={width}>
  <header>
    <h2>{title}</h2>
    {#if pages > 1}<span>{page + 1} / {pages}</span>{/if}
    <span class="caption">{caption}</span>
  </header>
  <ul style:--rows={rows} style:--columns={columns}>
    {#each items.slice(page * size, (page + 1) * size) as item (item.id)}
      <li>{@render children(item)}</li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.6em 0.8em;
  }

  header {
    display: flex;
    align-items: baseline;
    column-gap: 0.8em;
    color: var(--ink-soft);
  }

  h2 {
    color: var(--accent);
    font-size: 1.1em;
  }

  ul {
    display: grid;
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    column-gap: 1em;
    margin: 0;
    padding: 0;
  }

  .caption {
    margin-left: auto;
    font-size: 0.8em;
  }

  /* A short list has room for larger type. */
  @media (aspect-ratio > 1) {
    li {
      font-size: calc(1em * 12 / var(--rows));
    }
  }

  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
</style>
