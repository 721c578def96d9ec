<!-- The ways to give up a table, each after saying what it will do. -->
<script lang="ts">
  import Flag from '~icons/lucide/flag';
  import Leave from '~icons/lucide/log-out';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Summary } from '$/api/schema';
  import { go } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import { setHidden } from './summaries';

  interface Props {
    table: Pick<Summary, 'id' | 'status' | 'seats' | 'host' | 'competitive' | 'playtest'>;
    token: string | null;
    ondone?: () => void;
  }

  const { table, token, ondone }: Props = $props();
  const requests = new RequestQueue();
  let asking = $state<string | null>(null);

  const kinds = $derived.by(() => {
    const { status, seats, host, competitive } = table;
    const people = seats.filter((seat) => seat.kind === 'person' && !seat.quit && !seat.resigned);
    const mine = people.filter((seat) => seat.mine).length;
    if (status === 'over' || !(host || seats.some((seat) => seat.mine))) return [];
    if (status === 'waiting') return [host ? 'table' : 'seat'];
    if (competitive) return mine ? [seats.length > 1 ? 'resign' : 'solo'] : [];
    if (mine === people.length) return ['game'];
    return mine === 1 ? ['resign', 'company'] : mine ? ['company'] : [];
  });

  function giveUp(kind: string) {
    // Read first, since the table's page takes this button away as soon as it hears.
    const [{ id, status, playtest }, done] = [table, ondone];
    const resigns = kind === 'resign' || kind === 'solo';
    void requests.run(async () => {
      await api(`/tables/${id}/${resigns ? 'resign' : 'abandon'}`, {}, token);
      setHidden([id], undefined);
      // A playtest ends with its questions, which are at the table.
      if (playtest && status === 'playing') go(`/t/${id}`, { replace: !done });
      else if (done) done();
      else if (!resigns) go('/');
    });
  }
</script>

{#if asking && kinds.includes(asking)}
  {const kind = $derived(asking)}
  <Confirm
    label={t(`abandon.${kind}`)}
    warning={t(`abandon.${kind}.warning`)}
    yes={t(`abandon.${kind}.yes`)}
    onno={() => (asking = null)}
    onyes={() => giveUp(kind)}
  >
    <ErrorMessage {requests} />
  </Confirm>
{:else}
  {#each kinds as kind (kind)}
    <button class="button" onclick={() => (asking = kind)}>
      {#if kind === 'company'}<Leave />{:else}<Flag />{/if}{t(`abandon.${kind}`)}
    </button>
  {/each}
{/if}
