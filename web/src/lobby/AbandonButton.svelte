<!-- Gives up a table, after saying what that will do. -->
<script lang="ts">
  import Flag from '~icons/lucide/flag';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Summary } from '$/api/schema';
  import { go } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import { setHidden } from './summaries';

  interface Props {
    table: Pick<Summary, 'id' | 'status' | 'seats' | 'host'>;
    token: string | null;
    ondone?: () => void;
  }

  const { table, token, ondone = () => go('/') }: Props = $props();
  const requests = new RequestQueue();
  let asking = $state(false);

  const kind = $derived.by(() => {
    const { status, seats, host } = table;
    const people = seats.filter((seat) => seat.kind === 'person' && !seat.quit);
    if (!token || status === 'over') return null;
    if (status === 'waiting') return host ? 'table' : 'seat';
    if (people.every((seat) => seat.mine)) return 'game';
    return people.some((seat) => seat.mine) ? 'company' : null;
  });

  function abandon() {
    // Read first, since the table's page takes this button away as soon as it hears.
    const [{ id }, done] = [table, ondone];
    void requests.run(async () => {
      await api(`/tables/${id}/abandon`, {}, token);
      setHidden([id], undefined);
      done();
    });
  }

  const reveal = (button: HTMLElement) => {
    button.focus();
    button.parentElement?.scrollIntoView({ block: 'nearest' });
  };
</script>

{#if kind && asking}
  <div class="asking" role="group" aria-label={t(`abandon.${kind}`)}>
    <p role="alert">{t(`abandon.${kind}.warning`)}</p>
    <ErrorMessage {requests} />
    <div class="answers">
      <button class="button" onclick={() => (asking = false)} {@attach reveal}>
        {t('abandon.no')}
      </button>
      <button class="button grave" onclick={abandon}><Flag />{t(`abandon.${kind}.yes`)}</button>
    </div>
  </div>
{:else if kind}
  <button class="button" onclick={() => (asking = true)}><Flag />{t(`abandon.${kind}`)}</button>
{/if}

<style>
  .asking {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--bad);
    border-radius: var(--radius);
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    scroll-margin: var(--space-5);
  }

  .answers > * {
    flex-grow: 1;
  }

  .grave {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
