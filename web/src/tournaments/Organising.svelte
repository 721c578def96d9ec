<!-- The organiser's controls, apart from those beside each table and entrant. -->
<script lang="ts">
  import Play from '~icons/lucide/play';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { limit } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import type { Following } from './following.svelte';

  const { following }: { following: Following } = $props();
  const { status, cardboard, standings, removed, fewest_entrants, round, round_count } = $derived(
    following.tournament,
  );
  const requests = new RequestQueue();
  const missing = $derived(Math.max(0, fewest_entrants - standings.length));
  const out = $derived([...removed, ...standings.filter((s) => s.status === 'removed' && s.name)]);
  const stop = $derived(status === 'waiting' ? 'cancel' : 'end');
  let stopping = $state(false);
  let name = $state('');

  const act = (action: string) => requests.run(() => following.act(action), action);

  // The field is freed at once, so that a list of names can be typed without waiting.
  function add(event: SubmitEvent) {
    event.preventDefault();
    const typed = name;
    name = '';
    void requests.run(async () => {
      await following.act('entrants', { name: typed }).catch((error) => {
        name ||= typed;
        throw error;
      });
    }, `add ${typed}`);
  }
</script>

<Card title={t('organising.title')}>
  {#if status === 'waiting'}
    <p>{t('organising.missing', { count: missing })}</p>
    <button class="button primary" disabled={missing > 0} onclick={() => act('start')}>
      <Play />{t('organising.start')}
    </button>
  {:else}
    <p class="soft">{t(cardboard ? 'organising.cardboard' : 'organising.online')}</p>
  {/if}
  {#if cardboard && round < round_count}
    <form onsubmit={add}>
      <label class="field">
        <span>{t('organising.by_name')}</span>
        <input required bind:value={name} maxlength={limit('name_length')} autocomplete="off" />
      </label>
      <button class="button">{t('organising.add')}</button>
    </form>
  {/if}
  {#each out as each (each.id)}
    <button class="button small out" onclick={() => act(`entrants/${each.id}/readmit`)}>
      {t('organising.readmit', { name: each.name })}
    </button>
  {/each}
  <ErrorMessage {requests} />
  {#if stopping}
    <Confirm
      label={t(`organising.${stop}`)}
      warning={t(`organising.${stop}.warning`)}
      yes={t(`organising.${stop}.yes`)}
      onno={() => (stopping = false)}
      onyes={() => act('cancel')}
    />
  {:else}
    <button class="button small stop" onclick={() => (stopping = true)}>
      {t(`organising.${stop}`)}
    </button>
  {/if}
</Card>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: end;
  }

  .out {
    overflow-wrap: anywhere;
  }

  .stop {
    justify-self: start;
  }
</style>
