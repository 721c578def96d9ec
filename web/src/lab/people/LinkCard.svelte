<!-- A playtest's link, and what its owner can do with it. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import { api, ApiError, fetchFile } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { OwnPlaytest } from '$/api/schema';
  import { download } from '$/browser/files';
  import { day, t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import ShareLink from '$/ui/ShareLink.svelte';

  interface Props {
    playtest: OwnPlaytest;
    onchange: () => Promise<void>;
    ondelete: () => void;
  }

  const { playtest, onchange, ondelete }: Props = $props();
  const { id, game, name, key, closed } = $derived(playtest);
  const requests = new RequestQueue();
  let open = $state<'private' | 'delete' | null>(null);

  const setClosed = (closed: boolean) =>
    requests.run(() => api(`/playtests/${id}/close`, { closed }, key).then(onchange), 'close');

  const save = () =>
    requests.run(async () => {
      download(`playtest-${id}.zip`, await fetchFile(`/playtests/${id}/export`, undefined, key));
    }, 'export');

  const remove = () =>
    requests.run(async () => {
      await api(`/playtests/${id}/delete`, {}, key).catch((error) => {
        if (!(error instanceof ApiError && error.status === 404)) throw error;
      });
      ondelete();
    }, 'delete');
</script>

<Card title={name}>
  <p class="soft">
    <span class={['chip', { gold: !closed }]} role="status">
      {t(closed ? 'people.closed' : 'people.open')}
    </span>
    {t('people.frozen', { game: t(`${game}.title`), day: day(playtest.created_at) })}
    <a href="/playtests/{id}" target="_blank">{t('people.visit')}</a>
  </p>
  {#if closed}
    <p>{t('people.closed.help')}</p>
  {:else}
    <ShareLink url={playtest.url} label={t('people.link')} />
  {/if}
  <div class="actions" aria-busy={requests.busy}>
    <button class="button small" onclick={save}><Download />{t('people.export')}</button>
    <button class="button small" onclick={() => (open = 'private')}>{t('people.private')}</button>
    <button class="button small" onclick={() => setClosed(!closed)}>
      {t(closed ? 'people.reopen' : 'people.close')}
    </button>
    {#if closed}
      <button class="button small" onclick={() => (open = 'delete')}>{t('people.delete')}</button>
    {/if}
  </div>
  {#if open === 'delete'}
    <Confirm
      label={t('people.delete')}
      warning={t('people.delete.warning')}
      yes={t('people.delete.yes')}
      onno={() => (open = null)}
      onyes={remove}
    />
  {/if}
  <ErrorMessage {requests} />
</Card>

{#if open === 'private'}
  <Dialog title={t('people.private')} onclose={() => (open = null)}>
    <p class="warning">{t('people.private.help')}</p>
    <ShareLink url={playtest.results_url} label={t('people.private')} />
  </Dialog>
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .warning {
    margin-bottom: var(--space-3);
  }
</style>
