<!-- A tournament's stage and terms, as chips. -->
<script lang="ts">
  import type { Tournament, TournamentListing } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { clockName } from '$/lobby/clocks';
  import { stageText } from './words';

  const { tournament }: { tournament: Tournament | TournamentListing } = $props();
  const { status, round_count, table_size, clock, rated, cardboard } = $derived(tournament);
</script>

<span class="terms">
  <span class={['chip', { gold: status !== 'over' }]}>{stageText(tournament)}</span>
  {#if status === 'waiting'}
    <span class="chip">{t('tournament.round_count', { count: round_count })}</span>
  {/if}
  <span class="chip">{t('tournament.tables_of', { count: table_size })}</span>
  {#if cardboard}<span class="chip">{t('tournament.cardboard')}</span>{/if}
  {#if clock}<span class="chip">{t('new.clock')}: {clockName(clock)}</span>{/if}
  {#if rated}<span class="chip">{t('table.rated')}</span>{/if}
</span>

<style>
  .terms {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
