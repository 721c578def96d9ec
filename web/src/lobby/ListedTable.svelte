<!-- A table in the lobby: who is at it, on what terms, and the way in. -->
<script lang="ts">
  import type { Listing } from '$/api/schema';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { ratingText, seatName } from '$/table/names';
  import Shield from '$/ui/Shield.svelte';
  import { clockName } from './clocks';

  const { table }: { table: Listing } = $props();
  const { seats, ratings } = $derived(table);
  const mine = $derived(seats.some((seat) => seat.mine));
  const way = $derived(mine ? 'yours' : table.status === 'waiting' ? 'join' : 'watch');
</script>

<a class="panel" href="/t/{table.id}">
  <img src={coverOf(table.game)} alt="" width="88" height="88" />
  <span class="words">
    <strong>{t(`${table.game}.title`)}</strong>
    <span class="seats">
      {#each seats as seat, number (number)}
        {const rating = $derived(ratings[number])}
        <span class={{ vacant: seat.kind === 'open' }}>
          <Shield seat={number} size={16} />
          <bdi>{seatName(seats, number)}</bdi>
          {#if rating}<span class="soft">{ratingText(rating)}</span>{/if}
        </span>
      {/each}
    </span>
    <span class="terms">
      {#if table.rated}<span class="chip gold">{t('table.rated')}</span>{/if}
      {#if table.tournament}<span class="chip">{t('table.tournament')}</span>{/if}
      {#if !table.standard}<span class="chip">{t('lobby.house_rules')}</span>{/if}
      {#if table.clock}<span class="chip">{t('new.clock')}: {clockName(table.clock)}</span>{/if}
      <span class="way">{t(`lobby.${way}`)}</span>
    </span>
  </span>
</a>

<style>
  a {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-2);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  img {
    flex: none;
    width: clamp(3.5rem, 14vw, 5.5rem);
    height: auto;
    border-radius: var(--radius);
    object-fit: cover;
  }

  .words {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .seats,
  .seats > span,
  .terms {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .seats,
  .terms {
    flex-wrap: wrap;
  }

  .seats {
    column-gap: var(--space-3);
    font-size: var(--text-sm);
  }

  .soft {
    flex: none;
  }

  .vacant {
    color: var(--ink-soft);
    font-style: italic;
  }

  .way {
    margin: 0 var(--space-2) 0 auto;
    color: var(--accent);
    font-weight: 700;
  }
</style>
