<!-- A day's best scores, with par among them and your own row wherever it falls. -->
<script lang="ts">
  import Castle from '~icons/lucide/castle';
  import Flag from '~icons/lucide/flag-triangle-right';
  import Lock from '~icons/lucide/lock';
  import type { Daily } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { t } from '$/i18n/index.svelte';
  import ChooseName from '$/site/ChooseName.svelte';
  import Card from '$/ui/Card.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import CastlePicture from './CastlePicture.svelte';

  const { daily }: { daily: Daily } = $props();
  const { you, par } = $derived(daily);
  const SHOWN_AT_FIRST = 10;
  const me = $derived(session.player);
  let showsAll = $state(false);
  let chosen = $state<string | null>(null);

  const rows = $derived.by(() => {
    const shown = showsAll ? daily.players : daily.players.slice(0, SHOWN_AT_FIRST);
    if (!me || !you?.place || shown.some(({ id }) => id === me.id)) return shown;
    const own = { ...you, id: me.id, name: me.name ?? '', place: you.place, score: you.score! };
    return [...shown, own].sort((a, b) => b.score - a.score);
  });
  const aheadOfPar = $derived(par === null ? -1 : rows.filter(({ score }) => score >= par).length);
  const looking = $derived(rows.find(({ id }) => id === chosen));
  const secret = $derived(!daily.over && (!you || you.status === 'playing'));
</script>

{#snippet parLine()}
  <li class="par">
    <span class="place"><Flag /></span>
    <span class="name">{t('daily.par')}</span>
    <strong>{par}</strong>
  </li>
{/snippet}

<Card title={t('daily.leaderboard')}>
  {#if rows.length}
    <ol class="rows">
      {#each rows as { id, name, place, score, table }, index (id)}
        {#if index === aheadOfPar}{@render parLine()}{/if}
        <li class={{ mine: id === me?.id }} data-row>
          <span class={['place', { first: name && place === 1, podium: name && place <= 3 }]}>
            {name ? place : '–'}
          </span>
          <span class="name">
            {#if name}<a href="/players/{id}"><bdi>{name}</bdi></a>{:else}{t('daily.you')}{/if}
          </span>
          <strong>{score}</strong>
          {#if table}
            {const label = $derived(t('daily.castle_of', { name: name || t('player.guest') }))}
            <button
              class="button quiet icon"
              aria-label={label}
              title={label}
              onclick={() => (chosen = id)}
            >
              <Castle />
            </button>
          {:else if secret}
            <span class="lock" aria-hidden="true"><Lock /></span>
          {/if}
        </li>
      {/each}
      {#if aheadOfPar === rows.length}{@render parLine()}{/if}
    </ol>
    {#if !showsAll && daily.players.length > SHOWN_AT_FIRST}
      <button class="button" onclick={() => (showsAll = true)}>
        {t('daily.show_all', { count: daily.players.length })}
      </button>
    {/if}
    {#if secret}<p class="soft">{t('error.daily_secret')}</p>{/if}
  {:else}
    <p class="empty">{t(daily.over ? 'daily.nobody' : 'daily.nobody_yet')}</p>
  {/if}
  {#if you?.place && me && !me.name}
    <p>{t('daily.choose_name', { place: you.place })}</p>
    <ChooseName label={t('daily.choose_name.button')} />
  {/if}
</Card>

{#if looking?.table}
  {const { table, name, score, place } = $derived(looking)}
  <Dialog
    title={t('daily.castle_of', { name: name || t('player.guest') })}
    onclose={() => (chosen = null)}
  >
    <CastlePicture {daily} table={table!} {name} {score} {place} />
    <div class="ways">
      <a class="button" href="/t/{table}">{t('daily.table')}</a>
      {#if daily.over}<a class="button" href="/replay/{table}">{t('replay.title')}</a>{/if}
    </div>
  </Dialog>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto var(--tap);
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    padding-left: var(--space-2);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
  }

  .mine {
    background: var(--gold-wash);
    font-weight: 700;
  }

  .par {
    min-height: 2rem;
    margin-block: var(--space-1);
    outline: 1px dashed var(--line-strong);
    outline-offset: -1px;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  .place {
    display: grid;
    place-items: center;
    min-width: 1.9rem;
    height: 1.9rem;
    border-radius: 1rem;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  .podium {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .first {
    background: var(--gold);
    color: #231a08;
  }

  .name {
    padding-block: var(--space-1);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .name a {
    color: inherit;
    text-decoration: none;
  }

  .name a:hover {
    text-decoration: underline;
  }

  li:not(.par) strong {
    font-size: var(--text-lg);
  }

  .lock {
    display: grid;
    place-items: center;
    color: var(--line-strong);
  }

  .empty {
    padding: var(--space-5) var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
  }

  .ways {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
</style>
