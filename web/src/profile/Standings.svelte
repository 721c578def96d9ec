<!-- A game's leaderboard, with the bots in their places and the viewer wherever they stand. -->
<script lang="ts">
  import type { Leaderboard } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { botName, ratingText } from '$/table/names';
  import Arms from './Arms.svelte';
  import { playerName } from './names';
  import { linesOf } from './standings';

  /** A brief one leaves out the count of games. */
  const { board, brief = false }: { board: Leaderboard; brief?: boolean } = $props();
</script>

<table class={{ brief }}>
  <thead>
    <tr>
      <th class="rank">{t('leaders.rank')}</th>
      <th>{t('leaders.player')}</th>
      {#if !brief}<th class="figure">{t('leaders.games')}</th>{/if}
      <th class="figure">{t('leaders.rating')}</th>
    </tr>
  </thead>
  <tbody>
    {#each linesOf(board) as { player, bot, rating, gap } (player?.id ?? bot)}
      {const mine = $derived(player && player.id === board.you?.id)}
      <tr class={{ bot, gap }} aria-current={mine || undefined}>
        <td class="rank">
          {#if player?.rank}
            <span class={['place', player.rank <= 3 && `medal-${player.rank}`]}>{player.rank}</span>
          {/if}
        </td>
        <th scope="row">
          {#if player}
            <a class="who" href="/players/{player.id}">
              <Arms id={player.id} size={24} /><bdi>{playerName(player)}</bdi>
              {#if mine}<span class="chip">{t('seat.you')}</span>{/if}
            </a>
          {:else if bot}
            <span class="who"><Arms id={null} size={24} />{botName(bot)}</span>
          {/if}
        </th>
        {#if !brief}<td class="figure soft">{player?.games}</td>{/if}
        <td class={['figure', { firm: player && !player.provisional }]}>
          {player ? ratingText(player) : rating}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }

  th,
  td {
    padding: 0 var(--space-2);
    font-weight: 400;
    text-align: left;
  }

  .brief :is(th, td) {
    padding: 0 var(--space-1);
  }

  thead th {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 2;
    white-space: nowrap;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody .gap {
    border-top: 3px dotted var(--line-strong);
  }

  tr[aria-current] {
    background: var(--gold-wash);
  }

  .rank,
  .figure {
    width: 1%;
    text-align: right;
    white-space: nowrap;
  }

  .rank {
    text-align: center;
  }

  .place {
    display: inline-block;
    min-width: 1.625rem;
    border-radius: 50%;
    font-size: var(--text-sm);
    font-weight: 700;
    line-height: 1.625rem;
  }

  .medal-1 {
    background: color-mix(in srgb, var(--gold) 45%, var(--surface));
    box-shadow: 0 0 0 1.5px var(--gold);
  }

  .medal-2 {
    background: var(--sunken);
    box-shadow: 0 0 0 1.5px var(--line-strong);
  }

  .medal-3 {
    background: color-mix(in srgb, var(--seat-0) 18%, var(--surface));
    box-shadow: 0 0 0 1.5px color-mix(in srgb, var(--seat-0), var(--gold));
  }

  .who {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    color: inherit;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  a:hover bdi {
    text-decoration: underline;
  }

  a,
  .firm {
    font-weight: 600;
  }

  .bot {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  .bot .who {
    min-height: 2rem;
  }
</style>
