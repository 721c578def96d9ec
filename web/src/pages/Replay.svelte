<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import Frame from '$/table/Frame.svelte';
  import { Replay } from '$/table/replay.svelte';
  import ReplayControls from '$/table/ReplayControls.svelte';
  import Awaited from '$/ui/Awaited.svelte';

  const { id }: { id: string } = $props();
  const loading = untrack(() => Replay.of(id));
</script>

<svelte:head><title>{t('replay.title')} · Crenel</title></svelte:head>

<Awaited promise={loading}>
  {#snippet children(replay)}
    <Frame play={replay.play} module={replay.module}>
      {#snippet tools()}<a class="button small" href="/t/{id}">{t('replay.leave')}</a>{/snippet}
      {#snippet banner()}<ReplayControls {replay} />{/snippet}
    </Frame>
  {/snippet}
</Awaited>
