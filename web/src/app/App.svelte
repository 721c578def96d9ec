<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { followPush } from '$/api/push.svelte';
  import { route } from '$/browser/router.svelte';
  import { settings } from '$/browser/settings.svelte';
  import { GAME_PAGES, GAMES, loadGamePage } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import About from '$/pages/About.svelte';
  import Home from '$/pages/Home.svelte';
  import NewTable from '$/pages/NewTable.svelte';
  import Rules from '$/pages/Rules.svelte';
  import ErrorPage from '$/site/ErrorPage.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
  import Tooltip from '$/ui/Tooltip.svelte';
  import { isClubPage, loadClubPage } from './pages';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [, page, name = '', table] = $derived(route.path.split('/'));
  const gamePage = $derived(GAME_PAGES.find(({ path }) => path === `/${page}`));
  const isGame = $derived(GAMES.includes(name));

  $effect.pre(() => {
    const system = prefersDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = settings.theme === 'system' ? system : settings.theme;
    document.documentElement.lang = settings.language;
    const bar = getComputedStyle(document.documentElement).getPropertyValue('--surface');
    for (const tag of document.getElementsByName('theme-color')) tag.setAttribute('content', bar);
  });
  followPush();
</script>

{#key route.navigations}
  {#if route.path === '/'}
    <Home />
  {:else if page === 'new' && isGame}
    <NewTable game={name} />
  {:else if page === 'rules' && isGame}
    <Rules game={name} {table} />
  {:else if page === 'about'}
    <About />
  {:else if page === 'learn' && isGame}
    <PageLoader promise={import('$/pages/Learn.svelte')}>
      {#snippet children({ default: Learn })}<Learn game={name} />{/snippet}
    </PageLoader>
  {:else if page === 'lab' && (isGame || !name)}
    <PageLoader promise={import('$/pages/Lab.svelte')}>
      {#snippet children({ default: Lab })}<Lab game={name || GAMES[0]} />{/snippet}
    </PageLoader>
  {:else if page === 't' && name}
    <PageLoader promise={import('$/pages/Table.svelte')}>
      {#snippet children({ default: Table })}<Table id={name} />{/snippet}
    </PageLoader>
  {:else if page === 'replay' && name}
    <PageLoader promise={import('$/pages/Replay.svelte')}>
      {#snippet children({ default: Replay })}<Replay id={name} />{/snippet}
    </PageLoader>
  {:else if page === 'review'}
    <PageLoader promise={import('$/pages/Review.svelte')}>
      {#snippet children({ default: Review })}<Review id={name} />{/snippet}
    </PageLoader>
  {:else if isClubPage(page)}
    <PageLoader promise={untrack(() => loadClubPage(page))}>
      {#snippet children(Page)}<Page parts={route.path.split('/').slice(2)} />{/snippet}
    </PageLoader>
  {:else if gamePage}
    <PageLoader promise={loadGamePage(gamePage)}>
      {#snippet children(Page)}
        <SiteLayout title={t(`page${gamePage.path}`)} fills>
          <Page parts={route.path.split('/').slice(2)} />
        </SiteLayout>
      {/snippet}
    </PageLoader>
  {:else}
    <ErrorPage text={t('error.not_found')} />
  {/if}
{/key}
<Tooltip />
