<!-- For a visitor who comes back by the link: the game that they have not finished. -->
<script lang="ts">
  import { api } from '$/api/client';
  import type { History, Playtest } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';

  const { playtest }: { playtest: Playtest } = $props();

  async function unfinished({ id, game }: Playtest) {
    const { tables } = await api<History>(`/me/tables?game=${game}&finished=false`);
    return tables.find(
      ({ playtest, seats }) =>
        playtest === id && seats.some((seat) => seat.mine && !seat.quit && !seat.resigned),
    );
  }
</script>

{#if session.player}
  {#await unfinished(playtest).catch(() => null) then table}
    {#if table}<a class="button primary" href="/t/{table.id}">{t('playtest.resume')}</a>{/if}
  {/await}
{/if}

<style>
  a {
    display: flex;
    margin-bottom: var(--space-3);
  }
</style>
