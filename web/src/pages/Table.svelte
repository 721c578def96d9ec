<script lang="ts">
  import { untrack } from 'svelte';
  import { Connection } from '$/online/connection.svelte';
  import LiveGame from '$/online/LiveGame.svelte';
  import { loadOffer } from '$/online/offer';
  import { Sitting } from '$/online/sitting.svelte';
  import WaitingRoom from '$/online/WaitingRoom.svelte';
  import Awaited from '$/ui/Awaited.svelte';
  import Problem from '$/ui/Problem.svelte';

  const { id }: { id: string } = $props();
  const opening = Connection.open(untrack(() => id));

  $effect(() => {
    const open = opening.catch(() => null);
    void open.then((connection) => connection?.listen());
    return () => void open.then((connection) => connection?.close());
  });
</script>

<Awaited promise={opening}>
  {#snippet children(connection)}
    {#if connection.fault}
      <Problem text={connection.fault} />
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
