<!-- One link, and all that came of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Polled } from '$/api/polled.svelte';
  import type { Games, PlaytestResults } from '$/api/schema';
  import Figures from './Figures.svelte';
  import LinkCard from './LinkCard.svelte';
  import Ratings from './Ratings.svelte';
  import Tables from './Tables.svelte';

  interface Props {
    server: Games;
    id: string;
    token: string;
    ondelete: () => void;
  }

  const { server, id, token, ondelete }: Props = $props();
  const REFRESH_MS = 10_000;
  const path = untrack(() => `/playtests/${id}/results`);
  const results = new Polled<PlaytestResults>(
    () => path,
    REFRESH_MS,
    untrack(() => token),
  );
</script>

<div class="results" aria-busy={!results.value && !results.error}>
  {#if results.error}<p class="fault" role="alert">{results.error}</p>{/if}
  {#if results.value}
    {const { playtest, tables } = $derived(results.value)}
    <div class="pair">
      <LinkCard {playtest} onchange={() => results.refresh()} {ondelete} />
      <Ratings {tables} />
    </div>
    <Figures
      {server}
      {playtest}
      finished={tables.filter(({ status }) => status === 'finished').length}
    />
    {#if tables.length}<Tables {tables} question={playtest.question} />{/if}
  {/if}
</div>

<style>
  .results,
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  @media (width >= 56rem) {
    .pair {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
