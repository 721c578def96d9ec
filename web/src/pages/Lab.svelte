<script lang="ts">
  import { untrack } from 'svelte';
  import { coverOf, GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { loadDraft } from '$/lab/draft/draft.svelte';
  import Workspace from '$/lab/Workspace.svelte';
  import ErrorPage from '$/site/ErrorPage.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';

  const { game }: { game: string } = $props();
  // Loading reads the language, and a change of it must not throw away the step on show.
  const loading = untrack(() => loadDraft(game));
</script>

<PageLoader promise={loading}>
  {#snippet children(draft)}
    {#if draft}
      <SiteLayout title={t('nav.lab')}>
        <div class="lab">
          <header>
            <div>
              <h1>{t('nav.lab')}</h1>
              <p class="soft">{t('lab.blurb')}</p>
            </div>
            <nav aria-label={t('lab.game')}>
              {#each GAMES as id (id)}
                <a href="/lab/{id}" aria-current={id === game ? 'page' : undefined}>
                  <img src={coverOf(id)} alt="" width="640" height="360" />
                  <span>{t(`${id}.title`)}</span>
                </a>
              {/each}
            </nav>
          </header>
          <Workspace {draft} />
        </div>
      </SiteLayout>
    {:else}
      <ErrorPage text={t('error.lab_closed')} />
    {/if}
  {/snippet}
</PageLoader>

<style>
  .lab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .lab :global(summary) {
    padding: var(--space-2) 0;
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-6);
    align-items: center;
  }

  header div {
    flex: 1 1 16rem;
  }

  nav {
    display: grid;
    flex: 2 1 30rem;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }

  a {
    display: grid;
    grid-template-rows: auto 1fr;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: clamp(var(--text-xs), 2vw, var(--text-sm));
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  img {
    width: 100%;
    height: clamp(2.75rem, 6vw, 4rem);
    object-fit: cover;
  }

  a:not([aria-current], :hover) img {
    opacity: 0.55;
  }

  span {
    align-self: stretch;
    align-content: center;
    padding: var(--space-1);
  }

  a[aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    box-shadow: var(--shadow);
    color: var(--on-accent);
  }
</style>
