<script lang="ts">
  import Download from '~icons/lucide/download';
  import Trash from '~icons/lucide/trash-2';
  import { api, fetchFile } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Me } from '$/api/schema';
  import { signedOut } from '$/api/session.svelte';
  import { download } from '$/browser/files';
  import { change } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import PasswordField from './PasswordField.svelte';

  const { player }: { player: Me } = $props();
  const requests = new RequestQueue();
  let asking = $state(false);
  let password = $state('');

  const save = () =>
    requests.run(async () => download('crenel-player.json', await fetchFile('/me/data')), 'save');

  function erase() {
    void requests.run(async () => {
      await api('/me/delete', { current_password: password || null });
      change({ name: '' });
      await signedOut();
    });
  }
</script>

<Card title={t('account.data')}>
  <p class="soft">{t('account.data.help')}</p>
  <button class="button" onclick={save}><Download />{t('account.download')}</button>
  {#if asking}
    <Confirm
      label={t('account.delete')}
      warning={t('account.delete.warning')}
      yes={t('account.delete.yes')}
      onno={() => (asking = false)}
      onyes={erase}
    >
      {#if player.has_password}
        <PasswordField label={t('account.delete.password')} bind:value={password} />
      {/if}
    </Confirm>
  {:else}
    <button class="button" onclick={() => (asking = true)}><Trash />{t('account.delete')}</button>
  {/if}
  <ErrorMessage {requests} />
</Card>
