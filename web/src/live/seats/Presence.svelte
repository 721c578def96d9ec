<script lang="ts">
  import type { TableSeat } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';

  const { seat }: { seat: TableSeat } = $props();
</script>

{#if seat.host}<span class="chip">{t('seat.host')}</span>{/if}
{#if seat.left}
  <span class="chip gold">
    {t(seat.resigned ? 'seat.resigned' : seat.quit ? 'seat.quit' : 'seat.left')}
  </span>
{:else if seat.kind === 'person' && !seat.mine}
  <span class={['chip', { gold: seat.connected }]}>
    {t(seat.connected ? 'seat.connected' : 'seat.away')}
  </span>
{/if}
