<!-- What the viewer should do now: join, wait, or go to their table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Swords from '~icons/lucide/swords';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { session } from '$/api/session.svelte';
  import { notify } from '$/browser/notifications';
  import { go } from '$/browser/router.svelte';
  import { list, t } from '$/i18n/index.svelte';
  import { openTableOf } from '$/lobby/tournament-table';
  import Confirm from '$/ui/Confirm.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import { sound } from '$/ui/sound';
  import type { Following } from './following.svelte';
  import NameFirst from './NameFirst.svelte';

  const HIDDEN_REFRESH_MS = 10_000;

  const { following }: { following: Following } = $props();
  const { tournament, me, organising } = $derived(following);
  const { round, round_count, rounds } = $derived(tournament);
  const requests = new RequestQueue();
  const table = $derived(openTableOf(tournament, me?.id));
  const rivals = $derived(table?.players.filter((id) => id !== me?.id) ?? []);
  const left = $derived(rounds.at(-1)?.tables.filter((each) => each.status === 'playing').length);
  let withdrawing = $state(false);

  const part = $derived.by(() => {
    const turnedAway = tournament.removed.some(({ id }) => id === session.player?.id);
    if ((turnedAway || me?.status === 'removed') && !organising) return 'removed';
    if (me?.status !== 'active') {
      if (round === round_count) return 'closed';
      return me ? (me.status === 'absent' ? 'absent' : 'withdrawn') : round ? 'late' : 'open';
    }
    if (table) return table.id ? 'ready' : 'seated';
    if (!round) return 'entered';
    if (rounds.at(-1)?.byes.includes(me.id)) return 'bye';
    return round === round_count ? 'done' : 'between';
  });
  const isIn = $derived(me?.status === 'active');
  const mayJoin = $derived(!isIn && part !== 'removed' && part !== 'closed');

  const act = (action: string) =>
    requests.run(async () => {
      await following.act(action);
      withdrawing = false;
    }, action);

  // Only a table made since the page opened: someone who came here from theirs means to stay.
  const tableKey = $derived(table && `${round} ${table.number}`);
  let known = untrack(() => tableKey);
  $effect(() => {
    if (!tableKey || tableKey === known) return;
    known = tableKey;
    untrack(() => {
      sound('turn');
      const path = table?.id ? `/t/${table.id}` : undefined;
      notify(t('part.ready'), tournament.name, path ? 0 : round, path).catch(() => {});
      if (path && !document.querySelector('dialog[open]')) go(path);
    });
  });

  // A clock will start whether or not this tab is on show.
  $effect(() => {
    if (!isIn) return;
    const look = () => document.hidden && following.polled.refresh();
    const timer = setInterval(look, HIDDEN_REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<section class={['panel', { called: table }]} aria-label={t('part.label')}>
  {#if mayJoin && !session.player?.name}
    <div class="whole">
      <h2>{t(`part.${part}`)}</h2>
      <NameFirst text={t(`part.${part}.text`)} label={t('part.join')} then={() => act('join')} />
    </div>
  {:else}
    {const values = $derived({
      left,
      table: table?.number,
      seat: me && table ? table.players.indexOf(me.id) + 1 : 0,
      rivals: list(rivals.map((id) => following.nameOf(id))),
    })}
    <div class="words" role="status">
      <h2>{t(`part.${part}`, values)}</h2>
      <p>{t(`part.${part}.text`, values)}</p>
    </div>
    {#if table?.id}
      <a class="button primary" href="/t/{table.id}"><Swords />{t('part.go')}</a>
    {:else if mayJoin}
      <button class="button primary" onclick={() => act('join')}>
        {t(me ? 'part.rejoin' : 'part.join')}
      </button>
    {/if}
    {#if isIn && withdrawing}
      <div class="whole">
        <Confirm
          label={t('part.withdraw')}
          warning={t(table?.id ? 'part.withdraw.resigns' : 'part.withdraw.warning')}
          yes={t('part.withdraw.yes')}
          onno={() => (withdrawing = false)}
          onyes={() => act('withdraw')}
        />
      </div>
    {:else if isIn && part !== 'done'}
      <button class="button" onclick={() => (round ? (withdrawing = true) : act('withdraw'))}>
        {t('part.withdraw')}
      </button>
    {/if}
  {/if}
  {#if requests.error}<div class="whole"><ErrorMessage {requests} /></div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    padding: clamp(1rem, 3vw, 1.5rem);
    overflow-wrap: anywhere;
  }

  .called {
    border-color: var(--gold);
    background: var(--gold-wash);
  }

  .words,
  .whole {
    display: grid;
    flex: 100 1 18rem;
    gap: var(--space-2);
  }

  .whole {
    flex-basis: 100%;
  }

  .primary {
    flex-grow: 1;
    min-width: 8rem;
  }
</style>
