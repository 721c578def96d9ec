<!-- Choosing a name, and then a password. -->
<script lang="ts">
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { session, sessionChanged } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';
  import ChooseName from '$/site/ChooseName.svelte';
  import Card from '$/ui/Card.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import PasswordField from './PasswordField.svelte';

  const { player, sign_up } = $derived(session);
  const name = $derived(player?.name ?? null);
  const requests = new RequestQueue();
  let current = $state('');
  let password = $state('');
  let saved = $state(false);

  function save(event: SubmitEvent) {
    event.preventDefault();
    saved = false;
    void requests.run(async () => {
      await api('/me', { password, current_password: current || null });
      await sessionChanged();
      [current, password, saved] = ['', '', true];
    });
  }
</script>

<Card title={t(name ? 'account.name' : 'account.choose_name')}>
  {#if !player && sign_up === 'invited'}
    <p>{t('error.sign_up_closed')}</p>
  {:else}
    <p class="soft">{t('account.name.help')}</p>
    {#key name}<ChooseName label={t(name ? 'account.rename' : 'account.take_name')} />{/key}
  {/if}
</Card>

{#if player?.name}
  <Card title={t('account.password')}>
    <form onsubmit={save}>
      <p class="soft">{t('account.password.help')}</p>
      <!-- For password managers, which must know whose it is. -->
      <input hidden autocomplete="username" value={player.name} />
      {#if player.has_password}
        <PasswordField label={t('account.current_password')} bind:value={current} />
      {/if}
      <PasswordField label={t('account.new_password')} bind:value={password} isNew />
      <ErrorMessage {requests} />
      <button class={['button', { primary: !player.has_password }]}>
        {t(player.has_password ? 'account.change_password' : 'account.set_password')}
      </button>
      {#if saved}<p role="status">{t('account.password.saved')}</p>{/if}
    </form>
  </Card>
{/if}

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }

  [role='status'] {
    color: var(--good);
    font-weight: 600;
  }
</style>
