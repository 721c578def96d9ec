<!-- The review of a finished table, or without one, of a record's file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Record as GameRecord, Seat } from '$/api/schema';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { go, route } from '$/browser/router.svelte';
  import RecordPicker from '$/coach/RecordPicker.svelte';
  import ReviewTable from '$/coach/ReviewTable.svelte';
  import { keepUpload, keptUpload } from '$/coach/upload';
  import { Replay } from '$/replay/replay.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const CHOSEN = '?file';

  const { id }: { id: string } = $props();
  const table = untrack(() => id);
  const isChosen = $derived(route.query === CHOSEN);
  const loading = $derived(
    Promise.all([loadServerInfo(), table ? Replay.of(table) : isChosen ? keptUpload() : null]),
  );

  function onread(record: GameRecord, seats: Seat[]) {
    keepUpload(record, seats);
    go(`/review${CHOSEN}`);
  }
</script>

{#key loading}
  <PageLoader promise={loading}>
    {#snippet children([server, replay])}
      {#if replay}
        <ReviewTable {replay} {table} bots={server.bots} />
      {:else}
        <RecordPicker byteLimit={server.limits.record_bytes} {onread} />
      {/if}
    {/snippet}
  </PageLoader>
{/key}
