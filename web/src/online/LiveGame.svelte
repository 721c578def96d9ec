<!-- A game at a live table, with all that company brings: chat, the clock and the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import Eye from '~icons/lucide/eye';
  import Talk from '~icons/lucide/message-circle';
  import Users from '~icons/lucide/users';
  import Offline from '~icons/lucide/wifi-off';
  import HintButton from '$/coach/HintButton.svelte';
  import { Hints } from '$/coach/hints.svelte';
  import HintStrip from '$/coach/HintStrip.svelte';
  import { t } from '$/i18n/index.svelte';
  import { go } from '$/router.svelte';
  import BarButton from '$/table/BarButton.svelte';
  import Frame from '$/table/Frame.svelte';
  import { isWide } from '$/table/layout';
  import Result from '$/table/Result.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import Fault from '$/ui/Fault.svelte';
  import { sound } from '$/ui/sound';
  import { Task } from '$/ui/task.svelte';
  import Chat from './Chat.svelte';
  import Clock from './Clock.svelte';
  import Curtain from './Curtain.svelte';
  import News from './News.svelte';
  import { notify } from './notify';
  import Seats from './Seats.svelte';
  import type { Sitting } from './sitting.svelte';
  import TableNotices from './TableNotices.svelte';
  import { adoptToken } from './tokens';
  import { unsentChat } from './unsent.svelte';

  let { sitting }: { sitting: Sitting } = $props();
  const { connection, play, module } = $derived(sitting);
  const table = $derived(connection.table);
  const title = $derived(t(`${table.game}.title`));
  const myTurn = $derived(play.myTurn);
  const hasCompany = $derived(table.seats.some((seat) => seat.kind === 'person' && !seat.mine));
  const chats = $derived(table.messages.filter(({ kind }) => kind === 'chat').length);
  const hints = $derived(new Hints(sitting));
  const rematching = new Task();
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
      if (!document.hasFocus()) void notify(t('prompt.your_turn'), title).catch(() => {});
    });
  });

  $effect(() => sitting.keepUnsent());

  function rematch() {
    void rematching.run(async () => {
      const id = table.rematch ?? (await connection.request<{ id: string }>('/rematch', {})).id;
      const { token } = connection;
      go(`/t/${id}`);
      if (token) adoptToken(id, token);
    });
  }
</script>

<svelte:head>
  <title>{myTurn ? `(!) ${t('prompt.your_turn')} · ` : ''}{title} · Crenel</title>
</svelte:head>

{#snippet chat()}<Chat {connection} />{/snippet}

{#if sitting.curtain !== null}
  <Curtain {sitting} seat={sitting.curtain} />
{:else}
  <Frame {play} {module} since={table.last_move_event_count} side={hasCompany ? chat : undefined}>
    {#snippet banner()}<TableNotices {connection} /><HintStrip {hints} />{/snippet}
    {#snippet tools()}
      {#if table.practice}<span class="chip gold">{t('table.practice')}</span>{/if}
      {#if table.variant}<span class="chip gold">{t('table.variant')}</span>{/if}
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
  </Frame>

  {#if sitting.showsResult && table.outcome}
    <Result {play} {module} outcome={table.outcome} onclose={() => (sitting.showsResult = false)}>
      <TableNotices {connection} result />
      {#if table.rematch || connection.token}
        <button class="button primary" onclick={rematch}>
          {t(table.rematch ? 'result.follow_rematch' : 'result.rematch')}
        </button>
      {/if}
      <a class="button" href="/review/{table.id}">{t('review.title')}</a>
      <a class="button" href="/replay/{table.id}">{t('replay.title')}</a>
      <a class="button" href="/api/v1/tables/{table.id}/record" download>
        <Download />{t('result.record')}
      </a>
      <Fault task={rematching} />
    </Result>
  {:else if open}
    <Dialog title={t(`${open}.title`)} onclose={() => (open = null)}>
      {#if open === 'seats'}<Seats {connection} />{:else}<div class="talk">
          {@render chat()}
        </div>{/if}
    </Dialog>
  {/if}
{/if}

<News messages={table.messages} muted={chatOnShow} seat={table.seat} />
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
