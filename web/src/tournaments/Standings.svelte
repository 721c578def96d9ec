<!-- Who has entered, and once it has begun how they stand. -->
<script lang="ts">
  import Remove from '~icons/lucide/user-round-x';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import Confirm from '$/ui/Confirm.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import type { Following } from './following.svelte';
  import Rank from './Rank.svelte';
  import { pointsText } from './words';

  const { following, sought }: { following: Following; sought: string } = $props();
  const { standings, round, status, table_size } = $derived(following.tournament);
  const shown = $derived(standings.filter(({ id }) => following.matches(id, sought)));
  const managing = $derived(following.organising && status !== 'over');
  const requests = new RequestQueue();
  let removing = $state<string | null>(null);

  function remove(entrant: string) {
    void requests.run(async () => {
      await following.act(`entrants/${entrant}/remove`);
      removing = null;
    }, entrant);
  }
</script>

<Card title={round ? t('standings.title') : t('tournament.entrants', { count: standings.length })}>
  {#if shown.length}
    <table>
      <thead class={{ 'spoken-only': !round }}>
        <tr>
          {#if round}<th scope="col">
              <span class="spoken-only">{t('standings.rank')}</span>
            </th>{/if}
          <th scope="col" class="name">{t('standings.name')}</th>
          {#if round}
            <th scope="col">{t('standings.points')}</th>
            <th scope="col">{t('standings.rivals')}</th>
            <th scope="col">{t('standings.wins')}</th>
          {/if}
          {#if managing}<td></td>{/if}
        </tr>
      </thead>
      <tbody>
        {#each shown as each (each.id)}
          {const name = $derived(following.nameOf(each.id))}
          <tr class={{ mine: each.id === following.me?.id }}>
            {#if round}<td><Rank standing={each} /></td>{/if}
            <th scope="row" class="name">
              {#if each.is_player && each.name}
                <a href="/players/{each.id}"><bdi>{name}</bdi></a>
              {:else}
                <bdi>{name}</bdi>
              {/if}
              {#if each.status !== 'active'}
                <span class="chip">{t(`standings.${each.status}`)}</span>
              {/if}
            </th>
            {#if round}
              <td class="points">{pointsText(each.points)}</td>
              <td class="soft">{each.rival_points.toFixed(2)}</td>
              <td class="soft">{each.wins}</td>
            {/if}
            {#if managing}
              <td class="act">
                {#if each.status === 'active'}
                  <button
                    class="button quiet icon small"
                    aria-label={t('standings.remove', { name })}
                    onclick={() => (removing = each.id)}
                  >
                    <Remove />
                  </button>
                {/if}
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="soft">{t(standings.length ? 'tournament.not_found' : 'standings.none')}</p>
  {/if}
  <details class="soft">
    <summary>{t('standings.how')}</summary>
    <p>{t('standings.how.points', { size: table_size })}</p>
    <p>{t('standings.how.ties')}</p>
  </details>
</Card>

{#if removing}
  {const entrant = $derived(removing)}
  {const title = $derived(t('standings.remove', { name: following.nameOf(entrant) }))}
  <Dialog {title} onclose={() => (removing = null)}>
    <Confirm
      label={title}
      warning={t(round ? 'standings.remove.playing' : 'standings.remove.waiting')}
      yes={t('standings.remove.yes')}
      onno={() => (removing = null)}
      onyes={() => remove(entrant)}
    >
      <ErrorMessage {requests} />
    </Confirm>
  </Dialog>
{/if}

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: var(--space-2) clamp(0.2rem, 1vw, 0.5rem);
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  thead th {
    padding-top: 0;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  tbody tr > * {
    border-top: 1px solid var(--line);
  }

  .name {
    width: 100%;
    font-weight: 600;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .points {
    font-weight: 700;
  }

  .act {
    padding: 0;
  }

  .mine {
    background: var(--gold-wash);
  }

  summary {
    padding: var(--space-1) 0;
    cursor: pointer;
  }

  details p {
    margin-top: var(--space-2);
  }
</style>
