<!-- The frame of the club's pages: the site's, with the way to each of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Daily from '~icons/lucide/calendar-days';
  import Lobby from '~icons/lucide/door-open';
  import Leaders from '~icons/lucide/medal';
  import Tournaments from '~icons/lucide/trophy';
  import { route } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import SiteLayout from './SiteLayout.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
  const PAGES = { lobby: Lobby, tournaments: Tournaments, daily: Daily, leaderboards: Leaders };
</script>

<SiteLayout {title}>
  <div class="club">
    <nav aria-label={t('nav.club')}>
      {#each Object.entries(PAGES) as [page, Icon] (page)}
        <a href="/{page}" aria-current={route.path.split('/')[1] === page ? 'page' : undefined}>
          <Icon />{t(`nav.${page}`)}
        </a>
      {/each}
    </nav>
    {@render children()}
  </div>
</SiteLayout>

<style>
  .club {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    max-width: 62rem;
    margin: 0 auto;
  }

  nav {
    display: flex;
    justify-content: center;
    border-bottom: 1px solid var(--line);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--tap);
    margin-bottom: -1px;
    padding: var(--space-1) var(--space-4);
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    color: var(--ink);
  }

  a[aria-current] {
    border-color: var(--accent);
  }

  @media (width < 40rem) {
    .club {
      gap: var(--space-4);
      margin-top: calc(-1 * var(--space-2));
    }

    a {
      flex: 1 1 auto;
      flex-direction: column;
      gap: var(--space-1);
      justify-content: start;
      padding-inline: 0;
      font-size: var(--text-xs);
    }

    a :global(svg) {
      font-size: var(--text-md);
    }
  }
</style>
