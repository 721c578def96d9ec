<script lang="ts">
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { sessionChanged } from '$/api/session.svelte';
  import { deviceLabel } from '$/browser/device';
  import { go } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import GuestWarning from './GuestWarning.svelte';
  import PasswordField from './PasswordField.svelte';

  const requests = new RequestQueue();
  let name = $state('');
  let password = $state('');

  function signIn(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(async () => {
      await api('/sessions', { name, password, device: deviceLabel() });
      await sessionChanged();
      go('/');
    });
  }
</script>

<Card title={t('account.returning')}>
  <form onsubmit={signIn}>
    <label class="field">
      <span>{t('account.name')}</span>
      <input required bind:value={name} autocomplete="username" />
    </label>
    <PasswordField label={t('account.password')} bind:value={password} />
    <GuestWarning />
    <ErrorMessage {requests} />
    <button class="button">{t('account.sign_in')}</button>
    <p class="soft">{t('account.no_password')}</p>
  </form>
</Card>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
</style>
