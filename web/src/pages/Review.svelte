<!-- The review of a finished table, or without one, of a record's file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import RecordPicker from '$/coach/RecordPicker.svelte';
  import ReviewTable from '$/coach/ReviewTable.svelte';
  import { Replay } from '$/replay/replay.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const { id }: { id: string } = $props();
  const loading = untrack(() => Promise.all([loadServerInfo(), id ? Replay.of(id) : null]));
  let uploaded = $state.raw<Replay | null>(null);
</script>

<PageLoader promise={loading}>
  {#snippet children([server, stored])}
    {const replay = $derived(stored ?? uploaded)}
    {#if replay}
      <ReviewTable {replay} bots={server.bots} />
    {:else}
      <RecordPicker byteLimit={server.limits.record_bytes} onread={(read) => (uploaded = read)} />
    {/if}
  {/snippet}
</PageLoader>
