<!-- What is left of a table that was given up. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Questions from '$/playtest/Questions.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
  import Chat from './chat/Chat.svelte';
  import { senderOf } from './chat/messages';
  import type { Connection } from './connection/connection.svelte';
  import { NextTable } from './game/next-table.svelte';
  import TournamentLink from './TournamentLink.svelte';

  const { connection }: { connection: Connection } = $props();
  const { id, game, view, messages, tournament, playtest } = $derived(connection.table);
  const nextTable = new NextTable(() => connection.table);
  const notice = $derived(messages.findLast(({ kind }) => kind === 'abandoned'));
</script>

<SiteLayout title={t('abandoned.title')}>
  <section class="panel">
    <h1>{t('abandoned.title')}</h1>
    <p role="status">
      {t(tournament ? 'abandoned.tournament' : 'abandoned.text', {
        name: notice && senderOf(notice),
        game: t(`${game}.title`),
      })}
    </p>
    <Questions table={connection.table} token={connection.token} />
    <div class="ways">
      {#if tournament}<TournamentLink {tournament} next={nextTable.id} primary />{:else}<a
          class="button primary"
          href={playtest ? `/playtests/${playtest}` : `/new/${game}`}
        >
          {t('abandoned.again')}
        </a>{/if}
      {#if view}<a class="button" href="/replay/{id}">{t('replay.title')}</a>{/if}
      <a class="button" href="/">{t('home.link')}</a>
    </div>
    {#if messages.some(({ kind }) => kind === 'chat')}
      <h2>{t('chat.title')}</h2>
      <div class="talk"><Chat {connection} /></div>
    {/if}
  </section>
</SiteLayout>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 32rem;
    margin: var(--space-5) auto;
    padding: var(--space-5);
    overflow-wrap: anywhere;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .talk {
    height: 13rem;
  }
</style>
