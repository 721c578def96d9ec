<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import { Replay } from '$/replay/replay.svelte';
  import ReplayControls from '$/replay/ReplayControls.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import TableLayout from '$/table/TableLayout.svelte';

  const { id }: { id: string } = $props();
  const loading = untrack(() => Replay.of(id));
</script>

<svelte:head><title>{t('replay.title')} · Crenel</title></svelte:head>

<PageLoader promise={loading}>
  {#snippet children(replay)}
    <TableLayout play={replay.play} module={replay.module}>
      {#snippet tools()}<a class="button small" href="/t/{id}">{t('replay.leave')}</a>{/snippet}
      {#snippet banner()}<ReplayControls {replay} />{/snippet}
    </TableLayout>
  {/snippet}
</PageLoader>
