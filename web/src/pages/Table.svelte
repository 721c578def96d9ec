<script lang="ts">
  import { untrack } from 'svelte';
  import Abandoned from '$/online/Abandoned.svelte';
  import { Connection } from '$/online/connection.svelte';
  import { findSeat, settleIn } from '$/online/joining';
  import LiveGame from '$/online/LiveGame.svelte';
  import { loadOffer } from '$/online/offer';
  import { Sitting } from '$/online/sitting.svelte';
  import WaitingRoom from '$/online/WaitingRoom.svelte';
  import Awaited from '$/ui/Awaited.svelte';
  import Problem from '$/ui/Problem.svelte';

  const { id }: { id: string } = $props();
  const opening = untrack(() => findSeat(id).then(() => Connection.open(id)));
  let opened = $state.raw<Connection | null>(null);

  $effect(() => {
    const open = opening.catch(() => null);
    void open.then((connection) => (opened = connection)?.listen());
    return () => void open.then((connection) => connection?.close());
  });

  // Each time the table or the link changes, so that a try that failed is made again.
  $effect(() => {
    const connection = opened;
    if (connection?.online && connection.table) untrack(() => void settleIn(connection));
  });
</script>

<svelte:document onvisibilitychange={() => opened && settleIn(opened)} />

<Awaited promise={opening}>
  {#snippet children(connection)}
    {#if connection.fault}
      <Problem text={connection.fault} />
    {:else if connection.table.abandoned}
      <Abandoned {connection} />
    {:else if connection.table.status === 'waiting'}
      <Awaited promise={loadOffer()}>
        {#snippet children(offer)}<WaitingRoom {connection} {offer} />{/snippet}
      </Awaited>
    {:else}
      <Awaited promise={untrack(() => Sitting.at(connection))}>
        {#snippet children(sitting)}<LiveGame {sitting} />{/snippet}
      </Awaited>
    {/if}
  {/snippet}
</Awaited>
