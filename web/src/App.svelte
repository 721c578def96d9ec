<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { GAME_PAGES, GAMES, loadGamePage } from './games';
  import { t } from './i18n/index.svelte';
  import About from './pages/About.svelte';
  import Home from './pages/Home.svelte';
  import NewTable from './pages/NewTable.svelte';
  import Rules from './pages/Rules.svelte';
  import { route } from './router.svelte';
  import { settings } from './settings.svelte';
  import Awaited from './ui/Awaited.svelte';
  import Problem from './ui/Problem.svelte';
  import Site from './ui/Site.svelte';
  import Tooltip from './ui/Tooltip.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [, page, name = '', table] = $derived(route.path.split('/'));
  const gamePage = $derived(GAME_PAGES.find(({ path }) => path === route.path));
  const isGame = $derived(GAMES.includes(name));

  $effect.pre(() => {
    const system = prefersDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = settings.theme === 'system' ? system : settings.theme;
    document.documentElement.lang = settings.language;
  });
</script>

{#key route.visit}
  {#if route.path === '/'}
    <Home />
  {:else if page === 'new' && isGame}
    <NewTable game={name} />
  {:else if page === 'rules' && isGame}
    <Rules game={name} {table} />
  {:else if page === 'about'}
    <About />
  {:else if page === 'learn' && isGame}
    <Awaited promise={import('./pages/Learn.svelte')}>
      {#snippet children({ default: Learn })}<Learn game={name} />{/snippet}
    </Awaited>
  {:else if page === 'lab' && (isGame || !name)}
    <Awaited promise={import('./lab/Lab.svelte')}>
      {#snippet children({ default: Lab })}<Lab game={name || GAMES[0]} />{/snippet}
    </Awaited>
  {:else if page === 't' && name}
    <Awaited promise={import('./pages/Table.svelte')}>
      {#snippet children({ default: Table })}<Table id={name} />{/snippet}
    </Awaited>
  {:else if page === 'replay' && name}
    <Awaited promise={import('./pages/Replay.svelte')}>
      {#snippet children({ default: Replay })}<Replay id={name} />{/snippet}
    </Awaited>
  {:else if page === 'review'}
    <Awaited promise={import('./pages/Review.svelte')}>
      {#snippet children({ default: Review })}<Review id={name} />{/snippet}
    </Awaited>
  {:else if gamePage}
    <Awaited promise={loadGamePage(gamePage)}>
      {#snippet children(Page)}
        <Site title={t(`page${gamePage.path}`)} fills><Page /></Site>
      {/snippet}
    </Awaited>
  {:else}
    <Problem text={t('error.not_found')} />
  {/if}
{/key}
<Tooltip />
