<!-- The days that are over: who won each, and how you did. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Crown from '~icons/lucide/crown';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { DailyHistory, DailySummary } from '$/api/schema';
  import { list, t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import { dayName } from './words';

  const { current }: { current: string } = $props();
  const requests = new RequestQueue();
  let days = $state.raw<DailySummary[]>([]);
  let next = $state<string | null>(null);

  function more() {
    void requests.run(async () => {
      const page = await api<DailyHistory>(`/daily/days${next ? `?before=${next}` : ''}`);
      [days, next] = [[...days, ...page.days], page.next];
    });
  }

  onMount(more);
</script>

{#if days.length || requests.error}
  <Card title={t('daily.earlier')}>
    <ul class="days">
      {#each days as { day, par, players, you } (day)}
        <li>
          <a href="/daily/{day}" aria-current={day === current ? 'page' : undefined}>
            <strong>{dayName(day, 'medium')}</strong>
            {#if you}
              <span class={['chip', { gold: you.place }]}>
                {t(`daily.yours.${you.status}`, { score: you.score, place: you.place })}
              </span>
            {/if}
            <span class="soft">
              {#if players.length}
                <Crown /><strong>{players[0].score}</strong>
                <bdi>{list(players.map(({ name }) => name))}</bdi>
              {:else}
                {t('daily.nobody')}
              {/if}
              {#if par !== null}· {t('daily.par.is', { par })}{/if}
            </span>
          </a>
        </li>
      {/each}
    </ul>
    <ErrorMessage {requests} />
    {#if next || requests.error}
      <button class="button" onclick={more}>{t('daily.earlier.more')}</button>
    {/if}
  </Card>
{/if}

<style>
  a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    background: var(--page);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .soft {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }

  .soft > :global(svg) {
    margin-right: var(--space-1);
    color: var(--gold-ink);
    vertical-align: -0.2em;
  }
</style>
