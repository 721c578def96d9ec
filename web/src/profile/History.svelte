<!-- A player's tables, filtered and a page at a time. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Newer from '~icons/lucide/chevron-left';
  import Older from '~icons/lucide/chevron-right';
  import { api, explain } from '$/api/client';
  import type { History, Profile } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { go, restoreScroll, route } from '$/browser/router.svelte';
  import { GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { currentFilters, refiltered, withFilters } from './filters';
  import { rivalKey, rivalName } from './names';
  import PlayedTable from './PlayedTable.svelte';

  const PAGE_SIZE = 10;
  const { profile }: { profile: Profile } = $props();
  const filters = $derived(currentFilters());
  const isFiltered = $derived(Object.keys(filters).length > 0);
  let page = $state.raw<History>();
  let error = $state<string | null>(null);
  let busy = $state(true);
  let heading: HTMLElement;
  let asked = 0;

  const rivals = $derived(
    Object.fromEntries(profile.rivals.map((each) => [rivalKey(each), rivalName(each)])),
  );
  const result = $derived(filters.finished === 'false' ? 'unfinished' : filters.won);

  async function load(path: string, brings: boolean) {
    const number = ++asked;
    busy = true;
    const answer = await api<History>(path).catch(explain);
    if (number !== asked) return;
    [page, error] = typeof answer === 'string' ? [undefined, answer] : [answer, null];
    busy = false;
    await tick();
    if (heading && !restoreScroll() && brings) bringIntoView();
  }

  /** After a rival or another page. Someone who is using the filters sees them already. */
  function bringIntoView() {
    const top = heading.getBoundingClientRect().top;
    if (top < 0 || top > innerHeight - 200) heading.scrollIntoView();
  }

  function reload() {
    const query = { ...filters, limit: `${PAGE_SIZE}` };
    void load(withFilters(`/players/${profile.id}/tables`, query), isFiltered || asked > 0);
  }

  function choose(name: string, value: string) {
    const unfinished = value === 'unfinished';
    const results = { finished: unfinished ? 'false' : '', won: unfinished ? '' : value };
    go(refiltered(name === 'result' ? results : { [name]: value }));
  }

  $effect(reload);
</script>

{#snippet filter(name: string, value: string | undefined, options: Record<string, string>)}
  <label class="field">
    <span>{t(`history.filter.${name}`)}</span>
    <select value={value ?? ''} onchange={({ currentTarget }) => choose(name, currentTarget.value)}>
      <option value="">{t('history.filter.any')}</option>
      {#each Object.entries(options) as [key, label] (key)}
        <option value={key}>{label}</option>
      {/each}
      {#if value && !Object.hasOwn(options, value)}
        <option {value}>{t('history.filter.other')}</option>
      {/if}
    </select>
  </label>
{/snippet}

<section aria-labelledby="history" aria-busy={busy}>
  <h2 id="history" bind:this={heading}>{t('history.title')}</h2>
  <div class="filters">
    {@render filter(
      'game',
      filters.game,
      Object.fromEntries(GAMES.map((game) => [game, t(`${game}.title`)])),
    )}
    {@render filter('result', result, {
      true: t('history.won'),
      false: t('history.lost'),
      unfinished: t('history.filter.unfinished'),
    })}
    {@render filter('rated', filters.rated, {
      true: t('table.rated'),
      false: t('history.filter.friendly'),
    })}
    {@render filter('rival', filters.rival, rivals)}
  </div>
  {#if error}
    <p class="empty">
      <span class="fault" role="alert">{error}</span>
      <button class="button" onclick={reload}>{t('problem.retry')}</button>
    </p>
  {:else if page}
    {#each page.tables as table (table.id)}
      <PlayedTable {table} player={profile.id} />
    {:else}
      <p class="empty" role="status">
        {t(isFiltered ? 'history.no_match' : 'history.none')}
        {#if isFiltered}<a href={route.path}>{t('history.clear')}</a>{/if}
      </p>
    {/each}
    {#if page.previous || page.next}
      <nav aria-label={t('history.pages')}>
        {#if page.previous}
          <a class="button" href={refiltered({ before: page.previous })}>
            <Newer />{t('history.newer')}
          </a>
        {/if}
        {#if page.next}
          <a class="button older" href={refiltered({ after: page.next })}>
            {t('history.older')}<Older />
          </a>
        {/if}
      </nav>
    {/if}
  {/if}
  <p class="soft">
    {t(session.player?.id === profile.id ? 'history.privacy.own' : 'history.privacy')}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
  }

  h2 {
    scroll-margin-top: var(--space-4);
  }

  .filters {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: var(--space-2);
  }

  @media (width >= 36rem) {
    .filters {
      grid-template-columns: 3fr 2fr 2fr 3fr;
    }
  }

  .empty {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-5) var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    color: var(--ink-soft);
    text-align: center;
  }

  nav {
    display: flex;
  }

  .older {
    margin-left: auto;
  }
</style>
