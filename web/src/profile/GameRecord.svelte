<!-- A player's standing in one game: rating, chart and best scores, and their own next opponent. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Created, Profile } from '$/api/schema';
  import { session, sitDown } from '$/api/session.svelte';
  import { go } from '$/browser/router.svelte';
  import { day, t } from '$/i18n/index.svelte';
  import { botName, ratingText } from '$/table/names';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import GamePanel from './GamePanel.svelte';
  import RatingChart from './RatingChart.svelte';

  const { profile, game }: { profile: Profile; game: string } = $props();
  const requests = new RequestQueue();
  const { played, won, rank, chart, bots, best_scores } = $derived(profile.games[game]);
  const rating = $derived(profile.ratings[game]);
  const bot = $derived(session.player?.id === profile.id ? session.player.suggested[game] : null);

  function play() {
    const body = { game, seats: ['me', bot], first: 'lot', rated: true };
    void requests.run(async () => {
      go(`/t/${(await sitDown(() => api<Created>('/tables', body))).id}`);
    });
  }
</script>

<GamePanel {game}>
  <div class="standing">
    {#if rating}
      <strong class="rating">{ratingText(rating)}</strong>
      {#if rank}
        <a class="chip gold" href="/leaderboards/{game}">{t('profile.rank', { rank })}</a>
      {:else if rating.provisional}
        <span class="chip">{t('profile.provisional')}</span>
      {/if}
    {:else}
      <span class="unrated">{t('profile.unrated')}</span>
    {/if}
    {#if played}<span class="soft tally">{t('profile.tally', { played, won })}</span>{/if}
  </div>
  {#if rating && chart.length}
    {const title = $derived(t('profile.chart', { game: t(`${game}.title`) }))}
    <RatingChart {title} points={chart} {bots} games={rating.games} />
  {:else}
    <ul class="ladder soft">
      {#each Object.entries(bots).reverse() as [name, level] (name)}
        <li>{botName(name)} <b>{level}</b></li>
      {/each}
    </ul>
  {/if}
  {#if best_scores.length}
    <h3>{t('profile.best')}</h3>
    <ul class="best">
      {#each best_scores as { players, score, table, at } (players)}
        <li>
          <svelte:element this={table ? 'a' : 'span'} href={table && `/t/${table}`} title={day(at)}>
            <strong>{score}</strong>
            {t('profile.players', { players })}
          </svelte:element>
        </li>
      {/each}
    </ul>
  {/if}
  {#if bot}
    <div class="next">
      <span class="soft">{t('profile.suggested', { rating: bots[bot] })}</span>
      <button class="button" onclick={play}>
        <Bot />{t('lobby.play_bot', { bot: botName(bot) })}
      </button>
      <ErrorMessage {requests} />
    </div>
  {/if}
</GamePanel>

<style>
  .standing {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
  }

  .rating {
    font: 2.25rem / 1.2 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .unrated {
    color: var(--ink-soft);
  }

  .tally {
    flex-basis: 100%;
  }

  a.chip {
    min-height: 1.5rem;
  }

  .ladder li {
    display: flex;
    justify-content: space-between;
    padding-block: var(--space-2);
    border-bottom: 1px dashed var(--line);
  }

  /* It fills the chart's place beside the other games; in one column it would only be in the way. */
  @media (width < 58rem) {
    .ladder {
      display: none;
    }
  }

  h3 {
    margin-bottom: calc(-1 * var(--space-2));
    font: 600 var(--text-sm) var(--font-body);
  }

  .best {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-1);
  }

  .best li > * {
    display: grid;
    padding: var(--space-1) 2px;
    border-radius: var(--radius);
    background: var(--page);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
    white-space: nowrap;
  }

  .best li > [href]:hover {
    background: var(--sunken);
  }

  .best strong {
    color: var(--ink);
    font-size: var(--text-lg);
  }

  .next {
    display: grid;
    gap: var(--space-1);
    margin-top: auto;
  }
</style>
