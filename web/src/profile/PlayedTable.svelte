<!-- One table in a player's history: how it went for them, against whom, and the ways back in. -->
<script lang="ts">
  import type { HistoryEntry } from '$/api/schema';
  import { coverOf } from '$/games';
  import { day, t } from '$/i18n/index.svelte';
  import { seatName } from '$/table/names';
  import Shield from '$/ui/Shield.svelte';

  const { table, player }: { table: HistoryEntry; player: string } = $props();
  const { id, seats, places, outcome, rating, rating_change: change } = $derived(table);
  const own = $derived([...seats.keys()].filter((seat) => seats[seat].player === player));
  const order = $derived([...seats.keys()].sort((a, b) => (places ? places[a] - places[b] : 0)));
  const scores = $derived(outcome?.reason === 'resigned' ? null : outcome?.scores);
  const heading = $props.id();

  const result = $derived.by(() => {
    if (table.abandoned) return 'abandoned';
    if (table.your_turn) return 'your_turn';
    if (!places) return table.status;
    if (own.length !== 1) return 'over';
    if (seats[own[0]].resigned) return 'resigned';
    if (seats.length === 1) return 'solo';
    const firsts = places.filter((place) => place === 1).length;
    if (places[own[0]] === 1) return firsts > 1 ? 'tied' : 'won';
    return seats.length > 2 ? 'placed' : 'lost';
  });
</script>

<article class="panel" aria-labelledby={heading}>
  <img src={coverOf(table.game)} alt="" width="72" height="72" />
  <p class="head" id={heading}>
    <a href="/t/{id}">{t(`${table.game}.title`)}</a>
    <span class="soft">{day(table.updated_at)}</span>
    {#if table.tournament}<span class="chip">{t('table.tournament')}</span>{/if}
    {#if table.daily}<span class="chip">{t('nav.daily')}</span>{/if}
    {#if table.practice}<span class="chip">{t('table.practice')}</span>{/if}
    {#if table.rated && rating === null}<span class="chip">{t('table.rated')}</span>{/if}
    {#if !table.listed}<span class="chip">{t('history.private')}</span>{/if}
  </p>
  <ul class="seats">
    {#each order as seat (seat)}
      {const other = $derived(own.includes(seat) ? null : seats[seat].player)}
      <li>
        <Shield {seat} size={16} />
        <svelte:element this={other ? 'a' : 'span'} href={other && `/players/${other}`}>
          <bdi>{seatName(seats, seat)}</bdi>
        </svelte:element>
        {#if scores}<strong>{scores[seat]}</strong>{/if}
      </li>
    {/each}
  </ul>
  <p class="result">
    <strong class={result}>{t(`history.${result}`, { place: places?.[own[0]] })}</strong>
    {#if rating !== null && change !== null}
      <span class="soft">
        {rating}
        <b class={{ won: change > 0, lost: change < 0 }}>
          {change < 0 ? '−' : '+'}{Math.abs(change)}
        </b>
      </span>
    {/if}
  </p>
  <p class="ways">
    {#if places && !table.secret_until}
      <a class="button small" href="/replay/{id}">{t('replay.title')}</a>
      <a class="button small" href="/review/{id}">{t('review.title')}</a>
    {:else}
      <a class="button small" href="/t/{id}">{t('history.open')}</a>
    {/if}
  </p>
</article>

<style>
  article {
    display: grid;
    grid-template:
      'cover head result' auto
      'cover seats ways' 1fr / auto minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  img {
    grid-area: cover;
    border-radius: var(--radius);
    object-fit: cover;
  }

  p,
  ul,
  li {
    display: flex;
    gap: 0 var(--space-2);
    align-items: center;
  }

  .head {
    flex-wrap: wrap;
    grid-area: head;
    align-items: baseline;
  }

  .head a {
    color: inherit;
    font-weight: 700;
  }

  .head a:not(:hover) {
    text-decoration: none;
  }

  .seats {
    flex-wrap: wrap;
    grid-area: seats;
    column-gap: var(--space-3);
    font-size: var(--text-sm);
  }

  li {
    gap: var(--space-1);
    min-height: 1.5rem;
  }

  li strong {
    flex: none;
  }

  li [href] {
    color: inherit;
    text-decoration-color: var(--line-strong);
  }

  .result {
    grid-area: result;
    align-items: baseline;
    justify-content: end;
    white-space: nowrap;
  }

  .ways {
    grid-area: ways;
    justify-content: end;
  }

  .won {
    color: var(--good);
  }

  .lost,
  .resigned {
    color: var(--bad);
  }

  .your_turn {
    color: var(--gold-ink);
  }

  @media (width < 36rem) {
    article {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
      padding: var(--space-3);
    }

    img {
      width: 2.75rem;
      height: 2.75rem;
    }

    .head {
      flex: 1 1 12rem;
    }

    .head a,
    .seats {
      flex-basis: 100%;
    }

    .ways {
      margin-left: auto;
    }
  }
</style>
