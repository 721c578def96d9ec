<!-- The scorer's pages: one castle, the start of a whole game, and a game's sheet. -->
<script lang="ts">
  import { api, explain } from '$/api/client';
  import { loadMessages, t } from '$/i18n/index.svelte';
  import type { Components } from '../schema';
  import Editor from './Editor.svelte';
  import Frame from './Frame.svelte';
  import SheetPage from './sheet/SheetPage.svelte';
  import Start from './sheet/Start.svelte';

  const { parts }: { parts: string[] } = $props();
  const [page, id, ...rest] = $derived(parts);
  const loading = Promise.all([
    api<Components>('/games/ludwig/components'),
    loadMessages('ludwig-sheet'),
  ]);
</script>

{#await loading then [components]}
  {#if page && page !== 'game'}
    <p class="fault" role="alert">{t('error.not_found')}</p>
  {:else if id}
    <SheetPage {components} {id} parts={rest} />
  {:else}
    <Frame>
      {#snippet bar()}
        <nav aria-label={t('ludwig.sheet.what')}>
          <a href="/scorer" aria-current={page ? null : 'page'}>{t('ludwig.sheet.one_castle')}</a>
          <a href="/scorer/game" aria-current={page ? 'page' : null}>
            {t('ludwig.sheet.whole_game')}
          </a>
        </nav>
      {/snippet}
      {#if page}<Start />{:else}<Editor {components} />{/if}
    </Frame>
  {/if}
{:catch error}
  <p class="fault" role="alert">{explain(error)}</p>
{/await}

<style>
  p {
    padding: var(--space-5);
    text-align: center;
  }

  nav {
    display: flex;
    justify-content: center;
  }

  a {
    flex: 0 1 14rem;
    outline-offset: -3px;
    color: var(--ink);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 2.25rem;
    text-align: center;
    text-decoration: none;
  }

  [aria-current] {
    box-shadow: inset 0 -3px var(--accent);
  }
</style>
