<!-- The frame of every page but a table: a battlemented header, and a footer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import User from '~icons/lucide/circle-user-round';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { session } from '$/api/session.svelte';
  import { GAME_PAGES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import crest from '$/ui/crest.svg';
  import Dialog from '$/ui/Dialog.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import SettingsForm from '$/ui/SettingsForm.svelte';

  /** With `fills`, the page takes the rest of the screen and scrolls its own parts. */
  const { title, fills, children }: { title?: string; fills?: boolean; children: Snippet } =
    $props();
  let choosing = $state(false);
  let hasLab = $state(false);
  loadServerInfo().then(
    ({ lab }) => (hasLab = lab),
    () => {}, // the page itself says when the server is away
  );
</script>

<svelte:head><title>{title ? `${title} · Crenel` : 'Crenel'}</title></svelte:head>

<div class={['site', { fills }]}>
  <header>
    <nav aria-label={t('nav.label')}>
      <a class="brand" href="/" aria-label="Crenel">
        <img src={crest} alt="" width="30" height="30" /><span>Crenel</span>
      </a>
      <a class="button quiet" href="/lobby">{t('nav.club')}</a>
      {#each GAME_PAGES as { path } (path)}
        <a class="button quiet" href={path}>{t(`page${path}`)}</a>
      {/each}
      {#if hasLab}<a class="button quiet" href="/lab">{t('nav.lab')}</a>{/if}
      <a class="button quiet account" href="/account">
        <span class="spoken-only">{t('nav.account')}</span>
        <User />{#if session.player?.name}<bdi>{session.player.name}</bdi>{/if}
      </a>
      <button
        class="button quiet icon"
        aria-label={t('settings.title')}
        onclick={() => (choosing = true)}
      >
        <Sliders />
      </button>
    </nav>
  </header>
  <main tabindex="-1" {@attach focusForKeyboard}>{@render children()}</main>
  {#if !fills}
    <footer class="soft">
      <p>{t('about.unaffiliated')} <a href="/about">{t('about.title')}</a></p>
    </footer>
  {/if}
</div>

{#if choosing}
  <Dialog title={t('settings.title')} onclose={() => (choosing = false)}><SettingsForm /></Dialog>
{/if}

<style>
  .site {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
  }

  header {
    position: relative;
    z-index: 1;
    background: var(--surface);
  }

  header::after {
    position: absolute;
    inset: 100% 0 auto;
    height: 7px;
    background: repeating-linear-gradient(90deg, var(--surface) 0 18px, transparent 0 30px);
    content: '';
  }

  nav,
  main,
  footer {
    width: 100%;
    max-width: 72rem;
    margin: 0 auto;
    padding: var(--space-5) var(--space-4);
  }

  nav {
    display: flex;
    align-items: center;
    height: 3.5rem;
    padding-block: 0;
  }

  .brand {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-right: auto;
    color: var(--ink);
    font: 1.4rem var(--font-display);
    text-decoration: none;
  }

  bdi {
    max-width: 10rem;
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (width < 48rem) {
    nav a.account {
      padding: 0;
    }

    bdi {
      display: none;
    }
  }

  @media (width < 36rem) {
    nav {
      padding-right: var(--space-1);
    }

    .brand span {
      display: none;
    }

    nav a.button {
      padding: 0 var(--space-2);
      font-size: var(--text-sm);
    }
  }

  footer {
    text-align: center;
  }

  .fills {
    height: 100dvh;
  }

  .fills main {
    max-width: none;
    padding: 0;
    container-type: size;
  }
</style>
