<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$/api/client';
  import type { Profile } from '$/api/schema';
  import { reloadSession, session } from '$/api/session.svelte';
  import { GAMES } from '$/games';
  import { day, t } from '$/i18n/index.svelte';
  import Arms from '$/profile/Arms.svelte';
  import { withFilters } from '$/profile/filters';
  import GameRecord from '$/profile/GameRecord.svelte';
  import History from '$/profile/History.svelte';
  import { playerName } from '$/profile/names';
  import Rivals from '$/profile/Rivals.svelte';
  import Tally from '$/profile/Tally.svelte';
  import ClubLayout from '$/site/ClubLayout.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const { parts }: { parts: string[] } = $props();
  const id = untrack(() => parts[0] || session.player?.id);
  const me = $derived(session.player?.id);
  // The session too, since a game may have changed the suggested opponents.
  const loading = Promise.all([api<Profile>(`/players/${id}`), reloadSession()]);
</script>

<PageLoader promise={loading}>
  {#snippet children([profile])}
    <ClubLayout title={playerName(profile)}>
      <header>
        <Arms id={profile.id} size={76} />
        <div>
          <h1><bdi>{playerName(profile)}</bdi></h1>
          <p class="soft">{t('profile.since', { day: day(profile.created_at) })}</p>
        </div>
        {#if profile.id === me}
          <a class="button" href="/account">
            {t(profile.name ? 'nav.account' : 'profile.choose_name')}
          </a>
        {:else if me && profile.yours}
          <a class="button" href={withFilters(`/players/${me}`, { rival: profile.id })}>
            {t('profile.yours')}<Tally rival={profile.yours} />
          </a>
        {/if}
      </header>
      <div class="games">
        {#each GAMES as game (game)}<GameRecord {profile} {game} />{/each}
      </div>
      <div class={['lists', { both: profile.rivals.length }]}>
        {#if profile.rivals.length}<Rivals rivals={profile.rivals} />{/if}
        <History {profile} />
      </div>
    </ClubLayout>
  {/snippet}
</PageLoader>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
  }

  header div {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: clamp(1.75rem, 5vw, 2.25rem);
  }

  .games,
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .lists {
    gap: var(--space-5);
    align-items: start;
  }

  @media (width < 30rem) {
    header .button {
      flex-grow: 1;
    }
  }

  @media (width >= 58rem) {
    .games {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    .both {
      grid-template-columns: 18rem minmax(0, 1fr);
    }
  }
</style>
