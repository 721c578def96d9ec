<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError } from '$/api/client';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { session } from '$/api/session.svelte';
  import { go } from '$/browser/router.svelte';
  import { loadMessages } from '$/i18n/index.svelte';
  import Abandoned from '$/live/Abandoned.svelte';
  import { Connection } from '$/live/connection/connection.svelte';
  import { LiveSource } from '$/live/game/live-source.svelte';
  import LiveGame from '$/live/game/LiveGame.svelte';
  import Notices from '$/live/Notices.svelte';
  import { findSeat, settleIn } from '$/live/seats/joining';
  import WaitingRoom from '$/live/WaitingRoom.svelte';
  import ErrorPage from '$/site/ErrorPage.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const { id }: { id: string } = $props();
  const opening = untrack(() => open());

  async function open() {
    await findSeat(id);
    const connection = await Connection.open(id);
    if (connection.table.playtest) await loadMessages('playtest');
    return connection;
  }

  let opened = $state.raw<Connection | null>(null);

  $effect(() => {
    const ready = opening.catch((error) => {
      const isSecret = error instanceof ApiError && error.body.error === 'daily_secret';
      if (isSecret && location.pathname === `/t/${id}`) go('/daily#secret', { replace: true });
      return null;
    });
    void ready.then((connection) => (opened = connection)?.listen());
    return () => void ready.then((connection) => connection?.close());
  });

  // Another tab may sign in or out, or sit down as a new guest.
  const player = $derived(session.player?.id);
  let known: string | undefined;
  $effect(() => {
    const [before, connection] = [known, untrack(() => opened)];
    known = player;
    if (known !== before) connection?.reopen().catch(() => {});
  });

  // Each time the table or the link changes, so that a try that failed is made again.
  $effect(() => {
    const connection = opened;
    if (connection?.online && connection.table) untrack(() => void settleIn(connection));
  });
</script>

<svelte:document onvisibilitychange={() => opened && settleIn(opened)} />

<PageLoader promise={opening}>
  {#snippet children(connection)}
    <Notices table={connection.table} />
    {#if connection.error}
      <ErrorPage text={connection.error} />
    {:else if connection.table.abandoned}
      <Abandoned {connection} />
    {:else if connection.table.status === 'waiting'}
      <PageLoader promise={loadServerInfo()}>
        {#snippet children(server)}<WaitingRoom {connection} {server} />{/snippet}
      </PageLoader>
    {:else}
      <PageLoader promise={untrack(() => LiveSource.at(connection))}>
        {#snippet children(source)}<LiveGame {source} />{/snippet}
      </PageLoader>
    {/if}
  {/snippet}
</PageLoader>
