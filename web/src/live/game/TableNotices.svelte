<!-- What stays true of a table for a while, and so must greet someone who comes to it later. -->
<script lang="ts">
  import Timer from '~icons/lucide/timer';
  import Close from '~icons/lucide/x';
  import { t } from '$/i18n/index.svelte';
  import { seatName } from '$/table/names';
  import { noticeText } from '../chat/messages';
  import type { Connection } from '../connection/connection.svelte';

  const { connection, result = false }: { connection: Connection; result?: boolean } = $props();
  const { seats, seat, to_move } = $derived(connection.table);
  let dismissed = $state<string | null>(null);

  const text = $derived.by(() => {
    const gone = connection.table.messages.filter(({ kind }) => kind === 'resigned');
    if (gone.length && (result || (to_move !== null && seat !== null && seats[seat].resigned))) {
      return gone.map(noticeText).join(' ');
    }
    const { daily, secret_until, status } = connection.table;
    if (daily && !secret_until && status === 'playing') return t('notice.day_over');
    const count = seat === null ? 0 : seats[seat].timeouts;
    if (count) return t('notice.your_timeouts', { count });
    if (to_move === null || !seats[to_move].awaited || seats[to_move].mine) return null;
    return t('notice.awaited', { name: seatName(seats, to_move) });
  });

  // The same words may be news again later.
  $effect(() => {
    if (!text) dismissed = null;
  });
</script>

{#if text && text !== dismissed}
  <div class={['notice', { result }]} role="status">
    <Timer />
    <p>{text}</p>
    {#if !result}
      <button
        class="button quiet icon small"
        aria-label={t('notice.dismiss')}
        onclick={() => (dismissed = text)}
      >
        <Close />
      </button>
    {/if}
  </div>
{/if}

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--gold-wash);
    color: var(--ink);
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  .result {
    flex-basis: 100%;
  }

  .notice > :global(svg) {
    flex: none;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
