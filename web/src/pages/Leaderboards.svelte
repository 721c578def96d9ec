<!-- The top of every game's leaderboard, or the whole of one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$/api/client';
  import type { Leaderboard } from '$/api/schema';
  import { route } from '$/browser/router.svelte';
  import { GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import GamePanel from '$/profile/GamePanel.svelte';
  import Standings from '$/profile/Standings.svelte';
  import ClubLayout from '$/site/ClubLayout.svelte';
  import ErrorPage from '$/site/ErrorPage.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const BRIEF = 10;
  const { parts }: { parts: string[] } = $props();
  const only = untrack(() => parts[0]);
  const games = GAMES.filter((game) => !only || game === only);
  const loading = Promise.all(
    games.map((game) => api<Leaderboard>(`/leaderboards/${game}${only ? '' : `?limit=${BRIEF}`}`)),
  );
</script>

{#snippet standing({ you, ranked, games_to_rank }: Leaderboard)}
  <p class="soft">
    {#if you?.rank}
      {t('leaders.you', { rank: you.rank, ranked })}
    {:else if you && !you.name}
      <a href="/account">{t('leaders.guest')}</a>
    {:else if you}
      {t('leaders.to_go', { count: games_to_rank - you.games })}
    {:else}
      <a href="/lobby">{t('leaders.join')}</a>
    {/if}
  </p>
{/snippet}

{#if games.length}
  <PageLoader promise={loading}>
    {#snippet children(boards)}
      <ClubLayout title={t('nav.leaderboards')}>
        <h1 class="spoken-only">{t('nav.leaderboards')}</h1>
        <div class={['boards', { only }]}>
          {#if only}
            <nav aria-label={t('lobby.game')}>
              {#each GAMES as game (game)}
                {const href = `/leaderboards/${game}`}
                <a class="button" {href} aria-current={href === route.path ? 'page' : undefined}>
                  {t(`${game}.title`)}
                </a>
              {/each}
            </nav>
          {/if}
          {#each games as game, index (game)}
            <GamePanel {game}>
              {@render standing(boards[index])}
              <Standings board={boards[index]} brief={!only} />
              {#if !only}
                <a class="button whole" href="/leaderboards/{game}">{t('leaders.whole')}</a>
              {/if}
            </GamePanel>
          {/each}
        </div>
        <p class="soft key">{t('leaders.key', { count: boards[0].games_to_rank })}</p>
      </ClubLayout>
    {/snippet}
  </PageLoader>
{:else}
  <ErrorPage text={t('error.not_found')} />
{/if}

<style>
  .boards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  @media (width >= 58rem) {
    .boards:not(.only) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  .only,
  .key {
    width: 100%;
    max-width: 44rem;
    margin-inline: auto;
  }

  .key {
    text-align: center;
    text-wrap: balance;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  nav a {
    flex: 1 1 auto;
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
    text-align: center;
  }

  nav [aria-current] {
    border-color: var(--gold);
    background: var(--gold-wash);
  }

  .whole {
    margin-top: auto;
  }
</style>
