<!-- Gives this browser's player a name, making them a player first if need be. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, TranslatedError } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { limit } from '$/api/server-info.svelte';
  import { ensurePlayer, session, sessionChanged } from '$/api/session.svelte';
  import { change, settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';

  /** `then` is what the name was wanted for. `label` is the button's. */
  const { label, then }: { label: string; then?: () => unknown } = $props();
  const requests = new RequestQueue();
  let name = $state(untrack(() => session.player?.name ?? settings.name));

  function choose(event: SubmitEvent) {
    event.preventDefault();
    const next = then; // read first, since a name may take this form off the page
    void requests.run(async () => {
      if (!(await ensurePlayer())) {
        throw new TranslatedError(
          t(`error.${session.sign_up === 'open' ? 'no_cookie' : 'sign_up_closed'}`),
        );
      }
      await api('/me', { name });
      change({ name: name.trim() });
      await sessionChanged();
      await next?.();
    });
  }
</script>

<form onsubmit={choose}>
  <label class="field">
    <span>{t('seat.your_name')}</span>
    <input required bind:value={name} maxlength={limit('name_length')} autocomplete="username" />
  </label>
  <button class="button primary">{label}</button>
  <div><ErrorMessage {requests} /></div>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: end;
  }

  label {
    flex: 1 1 9rem;
  }

  div {
    flex-basis: 100%;
  }

  div:not(:has(> :global(*))) {
    display: none;
  }
</style>
