<script lang="ts">
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { sessionLoaded } from '$/api/session.svelte';
  import { coverOf } from '$/games';
  import { loadMessages, t } from '$/i18n/index.svelte';
  import TableForm from '$/lobby/TableForm.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';

  const { game }: { game: string } = $props();
</script>

<PageLoader promise={Promise.all([loadServerInfo(), loadMessages('variant'), sessionLoaded()])}>
  {#snippet children([server])}
    <SiteLayout title={t(`${game}.title`)}>
      <div class="page">
        <header>
          <img src={coverOf(game)} alt="" width="640" height="360" />
          <h1>{t(`${game}.title`)}</h1>
          <p class="blurb">{t(`${game}.blurb`)}</p>
          <p>
            <a href="/learn/{game}">{t('rules.tutorial')}</a> ·
            <a href="/rules/{game}">{t('rules.title')}</a> ·
            <a href="/playtests?game={game}">{t('new.playtests')}</a>
          </p>
        </header>
        {#each server.games.filter(({ id }) => id === game) as offered (offered.id)}
          <TableForm {server} game={offered} />
        {/each}
      </div>
    </SiteLayout>
  {/snippet}
</PageLoader>

<style>
  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
    align-items: start;
    max-width: 62rem;
    margin: clamp(0rem, 2vw, 1.5rem) auto 0;
  }

  header {
    display: grid;
    gap: var(--space-3);
  }

  img {
    width: 100%;
    height: auto;
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    object-fit: cover;
  }

  @media (width < 46.5rem) {
    header {
      gap: var(--space-1);
    }

    h1 {
      font-size: 1.4rem;
    }

    img,
    .blurb {
      display: none;
    }
  }
</style>
