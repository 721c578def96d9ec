<script lang="ts">
  import { Polled } from '$/api/polled.svelte';
  import type { Listing, Lobby } from '$/api/schema';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import ListedTable from '$/lobby/ListedTable.svelte';
  import PlayNow from '$/lobby/PlayNow.svelte';
  import ClubLayout from '$/site/ClubLayout.svelte';
  import PageLoader from '$/site/PageLoader.svelte';

  const REFRESH_MS = 2500;
  const lobby = new Polled<Lobby>(() => '/lobby', REFRESH_MS);
</script>

{#snippet tables(kind: string, listed: Listing[] | undefined)}
  <section aria-labelledby={kind}>
    <h2 id={kind}>{t(`lobby.${kind}`)}</h2>
    {#if listed?.length}
      <ul class="tables">
        {#each listed as table (table.id)}<li><ListedTable {table} /></li>{/each}
      </ul>
    {:else if listed}
      <p class="empty">{t(`lobby.${kind}.none`)}</p>
    {/if}
  </section>
{/snippet}

<PageLoader promise={loadServerInfo()}>
  {#snippet children(server)}
    <ClubLayout title={t('nav.lobby')}>
      <h1 class="spoken-only">{t('nav.lobby')}</h1>
      <div class="columns">
        <PlayNow {server} />
        <div class="lists">
          {#if lobby.error}<p class="fault" role="alert">{lobby.error}</p>{/if}
          {@render tables('open', lobby.value?.tables)}
          {@render tables('running', lobby.value?.running)}
        </div>
      </div>
    </ClubLayout>
  {/snippet}
</PageLoader>

<style>
  .columns,
  .lists,
  section,
  .tables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  .columns,
  .lists {
    gap: var(--space-5);
  }

  @media (width >= 50rem) {
    .columns {
      grid-template-columns: 23rem minmax(0, 1fr);
    }
  }

  .empty {
    padding: var(--space-5) var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
  }
</style>
