<!-- What a rated game that has ended did to this player's rating. -->
<script lang="ts">
  import { api } from '$/api/client';
  import type { History } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';

  const { id, game }: { id: string; game: string } = $props();
  const latest = $derived(api<History>(`/me/tables?game=${game}&rated=true&finished=true&limit=5`));
</script>

{#await latest.catch(() => null) then history}
  {const entry = $derived(history?.tables.find((each) => each.id === id))}
  {#if entry?.rating != null}
    {const change = $derived(entry.rating_change ?? 0)}
    <p role="status">
      <a href="/players/{session.player?.id}">{t('result.rating')}</a>
      <strong>{entry.rating}</strong>
      <strong class={change < 0 ? 'down' : 'up'}>{change < 0 ? '−' : '+'}{Math.abs(change)}</strong>
    </p>
  {/if}
{/await}

<style>
  p {
    display: flex;
    flex-basis: 100%;
    gap: var(--space-2);
    align-items: baseline;
    justify-content: center;
  }

  strong {
    font-size: var(--text-lg);
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }
</style>
