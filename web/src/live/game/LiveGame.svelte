<!-- A game at a live table, with all that company brings: chat, the clock and the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import Eye from '~icons/lucide/eye';
  import Talk from '~icons/lucide/message-circle';
  import Users from '~icons/lucide/users';
  import Offline from '~icons/lucide/wifi-off';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Rematched } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { adoptToken } from '$/api/tokens';
  import { go } from '$/browser/router.svelte';
  import HintButton from '$/coach/HintButton.svelte';
  import { Hints } from '$/coach/hints.svelte';
  import HintStrip from '$/coach/HintStrip.svelte';
  import DailyResult from '$/daily/DailyResult.svelte';
  import { t } from '$/i18n/index.svelte';
  import Questions from '$/playtest/Questions.svelte';
  import QuestionsOnLeaving from '$/playtest/QuestionsOnLeaving.svelte';
  import BarButton from '$/table/BarButton.svelte';
  import { isWide } from '$/table/layout';
  import Result from '$/table/Result.svelte';
  import TableLayout from '$/table/TableLayout.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import { sound } from '$/ui/sound';
  import Chat from '../chat/Chat.svelte';
  import Toast from '../chat/Toast.svelte';
  import { unsentChat } from '../chat/unsent.svelte';
  import Seats from '../seats/Seats.svelte';
  import TournamentLink from '../TournamentLink.svelte';
  import Clock from './Clock.svelte';
  import Curtain from './Curtain.svelte';
  import type { LiveSource } from './live-source.svelte';
  import { NextTable } from './next-table.svelte';
  import RatingChange from './RatingChange.svelte';
  import TableNotices from './TableNotices.svelte';
  import TryoutNotice from './TryoutNotice.svelte';

  let { source }: { source: LiveSource } = $props();
  const { connection, play, module } = $derived(source);
  const table = $derived(connection.table);
  const { id, game } = $derived(table);
  const title = $derived(t(`${table.game}.title`));
  const myTurn = $derived(play.myTurn);
  const hasCompany = $derived(table.seats.some((seat) => seat.kind === 'person' && !seat.mine));
  const chats = $derived(table.messages.filter(({ kind }) => kind === 'chat').length);
  const hints = $derived(
    new Hints(play, (moves) => connection.request('/hint', { version: table.version, moves })),
  );
  const nextTable = new NextTable(() => table);
  const rematching = new RequestQueue();
  const wasChatting = untrack(() => unsentChat(connection).interrupted && !isWide.current);
  let open = $state<'chat' | 'seats' | null>(wasChatting ? 'chat' : null);
  let chatsRead = $state(untrack(() => chats));
  const chatOnShow = $derived(open === 'chat' || (hasCompany && isWide.current));

  $effect(() => {
    if (chatOnShow) chatsRead = chats;
  });

  $effect(() => {
    if (!myTurn) return;
    untrack(() => {
      if (play.fresh.length) sound('turn', 0.5);
    });
  });

  $effect(() => source.keepUnsent());

  function rematch() {
    void rematching.run(async () => {
      const next = table.rematch ?? (await connection.request<Rematched>('/rematch', {})).id;
      const { token } = connection;
      go(`/t/${next}`);
      if (token) adoptToken(next, token);
    });
  }
</script>

<svelte:head>
  <title>{myTurn ? `(!) ${t('prompt.your_turn')} · ` : ''}{title} · Crenel</title>
</svelte:head>

{#snippet chat()}<Chat {connection} />{/snippet}

{#snippet record()}
  <a class="button" href="/review/{table.id}">{t('review.title')}</a>
  <a class="button" href="/replay/{table.id}">{t('replay.title')}</a>
  <a class="button" href="/api/v1/tables/{table.id}/record" download>
    <Download />{t('result.record')}
  </a>
{/snippet}

{#if source.curtain !== null}
  <Curtain {source} seat={source.curtain} />
{:else}
  <TableLayout
    {play}
    {module}
    since={table.last_move_event_count}
    side={hasCompany ? chat : undefined}
  >
    {#snippet banner()}<TableNotices {connection} /><TryoutNotice {id} /><HintStrip {hints} />
      <QuestionsOnLeaving {table} token={connection.token} />
      {#if nextTable.id && !source.showsResult}<TournamentLink next={nextTable.id} />{/if}{/snippet}
    {#snippet tools()}
      {#if table.practice}<span class="chip gold">{t('table.practice')}</span>{/if}
      {#if table.rated && isWide.current}<span class="chip gold">{t('table.rated')}</span>{/if}
      {#if table.daily && isWide.current}<span class="chip gold">{t('nav.daily')}</span>{/if}
      {#if table.playtest || table.variant}<span class="chip gold">
          {t(table.playtest ? 'playtest.chip' : 'table.variant')}
        </span>{/if}
      {#if table.seat === null}
        <span class="chip" title={t('table.watching')}>
          <Eye /><span class={{ 'spoken-only': !isWide.current }}>{t('table.watching')}</span>
        </span>
      {/if}
      {#if table.clock?.remaining != null}
        <Clock deadline={connection.receivedAt + table.clock.remaining * 1000} />
      {/if}
      {#if table.hints && table.seat !== null && !table.outcome}<HintButton {hints} />{/if}
      {#if hasCompany && !isWide.current}
        <BarButton label={t('chat.title')} count={chats - chatsRead} run={() => (open = 'chat')}>
          <Talk />
        </BarButton>
      {/if}
      <BarButton label={t('seats.title')} run={() => (open = 'seats')}><Users /></BarButton>
    {/snippet}
  </TableLayout>

  {#if source.showsResult && table.outcome}
    <Result
      {play}
      {module}
      outcome={table.outcome}
      places={table.places}
      onclose={() => (source.showsResult = false)}
    >
      <TableNotices {connection} result />
      <TryoutNotice {id} result />
      {#if table.rated && table.seat !== null && session.player}
        <RatingChange {id} {game} />
      {/if}
      <Questions {table} token={connection.token} />
      <TournamentLink tournament={table.tournament} next={nextTable.id} primary />
      {#if table.rematch || (connection.takesPart && !table.tournament && !table.daily)}
        <button class="button primary" onclick={rematch}>
          {t(table.rematch ? 'result.follow_rematch' : 'result.rematch')}
        </button>
      {/if}
      {#if table.daily}
        <DailyResult {id} day={table.daily} {record} />
      {:else}
        {@render record()}
      {/if}
      <ErrorMessage requests={rematching} />
    </Result>
  {:else if open}
    <Dialog title={t(`${open}.title`)} onclose={() => (open = null)}>
      {#if open === 'seats'}<Seats {connection} />{:else}<div class="talk">
          {@render chat()}
        </div>{/if}
    </Dialog>
  {/if}
{/if}

<Toast messages={table.messages} muted={chatOnShow} seat={table.seat} />
{#if !connection.online}<p class="offline" role="alert">
    <Offline />{t('table.reconnecting')}
  </p>{/if}

<style>
  .talk {
    height: 45dvh;
  }

  .offline {
    position: fixed;
    inset: 2.75rem 0 auto;
    z-index: 60;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: var(--space-1);
    background: var(--bad);
    color: var(--page);
    font-size: var(--text-sm);
    font-weight: 600;
    pointer-events: none;
  }
</style>
