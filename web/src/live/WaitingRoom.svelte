<script lang="ts">
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Games, Seat } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { change, settings } from '$/browser/settings.svelte';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import AbandonButton from '$/lobby/AbandonButton.svelte';
  import Disclosure from '$/playtest/Disclosure.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
  import { botName, seatName } from '$/table/names';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import ShareLink from '$/ui/ShareLink.svelte';
  import Shield from '$/ui/Shield.svelte';
  import BotOffer from './BotOffer.svelte';
  import Chat from './chat/Chat.svelte';
  import type { Connection } from './connection/connection.svelte';
  import { joinTable } from './seats/joining';
  import NameField from './seats/NameField.svelte';
  import Presence from './seats/Presence.svelte';
  import TableOptions from './seats/TableOptions.svelte';

  const { connection, server }: { connection: Connection; server: Games } = $props();
  const { id, game, seats, host, first, invitation, spectators, listed, rated } = $derived(
    connection.table,
  );
  const isOpen = ({ kind }: Seat) => kind === 'open';
  const open = $derived(seats.filter(isOpen).length);
  const requests = new RequestQueue();
  let name = $state(session.player?.name ?? settings.name);

  function join(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(async () => {
      change({ name: name.trim() });
      await joinTable(connection, settings.name || null);
    });
  }

  const act = (path: string, body: object) =>
    requests.run(() => connection.act(path, body), path + JSON.stringify(body));
  const fill = (seat: number, filler: string) => act(`/seats/${seat}/fill`, { with: filler });

  function fillAll(bot: string) {
    void requests.run(async () => {
      // Looked for afresh each time, since someone may have come meanwhile.
      for (let seat; (seat = connection.table.seats.findIndex(isOpen)) >= 0;) {
        await connection.act(`/seats/${seat}/fill`, { with: bot });
      }
    }, 'fill all');
  }
</script>

<SiteLayout title={t('waiting.title')}>
  <div class="room">
    <header>
      <img src={coverOf(game)} alt="" width="160" height="90" />
      <div>
        <h1>{t(`${game}.title`)}</h1>
        <p role="status">
          {connection.online ? t('waiting.count', { count: open }) : t('table.reconnecting')}
        </p>
      </div>
    </header>

    <section class="panel">
      {#if connection.table.playtest}<Disclosure rules="/rules/{game}/{id}" />{/if}
      {#if !seats.some((seat) => seat.mine)}
        <form onsubmit={join}>
          <label class="field">
            <span>{t('seat.your_name')}</span>
            <input
              bind:value={name}
              maxlength={server.limits.name_length}
              autocomplete="nickname"
            />
          </label>
          <button class="button primary">{t('waiting.join')}</button>
        </form>
      {/if}
      {#if host && listed}<BotOffer {game} onfill={fillAll} />{/if}
      <h2>{t('seats.title')}</h2>
      <ol class="seats">
        {#each seats as seat, number (number)}
          <li>
            <Shield seat={number} size={28} />
            {#if seat.mine}
              <NameField {connection} seat={number} {requests} />
            {:else}
              <bdi class={{ vacant: seat.kind === 'open' }}>{seatName(seats, number)}</bdi>
            {/if}
            <Presence {seat} />
            {#if host && seat.kind === 'open'}
              <select
                aria-label={t('waiting.fill_seat', { number: number + 1 })}
                onchange={(event) => fill(number, event.currentTarget.value)}
              >
                <option value="open">{t('waiting.fill')}</option>
                {#each server.bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
                {#if !rated}<option value="me">{t('new.here')}</option>{/if}
              </select>
            {:else if host ? !seat.mine : seat.mine}
              <button class="button small" onclick={() => fill(number, 'open')}>
                {t(seat.mine ? 'waiting.stand_up' : 'waiting.reopen')}
              </button>
            {/if}
          </li>
        {/each}
      </ol>
      <label class="field">
        <span>{t('new.first')}</span>
        <select
          disabled={!host}
          value={String(first)}
          onchange={({ currentTarget: { value } }) =>
            act('/first', { first: value === 'lot' ? value : Number(value) })}
        >
          {#each seats.keys() as seat (seat)}
            <option value={String(seat)}>{seat + 1}. {seatName(seats, seat)}</option>
          {/each}
          <option value="lot">{t('new.lot')}</option>
        </select>
      </label>
      <ErrorMessage {requests} />
      <TableOptions table={connection.table} />
      {#if spectators}<p class="soft">{t('seats.spectators', { count: spectators })}</p>{/if}
      <p>
        <a href="/learn/{game}" target="_blank">{t('waiting.learn')}</a> ·
        <a href="/rules/{game}/{id}" target="_blank">{t('rules.title')}</a>
      </p>
      {#if host}<AbandonButton table={connection.table} token={connection.token} />{/if}
    </section>

    <div class="beside">
      <section class="panel">
        <h2>{t('share.invite')}</h2>
        <ShareLink url={invitation} label={t('share.invitation')} />
      </section>
      <section class="panel talk">
        <h2>{t('chat.title')}</h2>
        <Chat {connection} />
      </section>
    </div>
  </div>
</SiteLayout>

<style>
  .room {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
    max-width: 58rem;
    margin: 0 auto;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-4);
    align-items: center;
  }

  h1 {
    font-size: clamp(1.25rem, 4vw, 1.75rem);
  }

  img {
    width: clamp(6rem, 22vw, 10rem);
    height: auto;
    border-radius: var(--radius);
  }

  section,
  .beside,
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  section {
    padding: var(--space-4);
  }

  .talk {
    grid-template-rows: auto 13rem;
  }

  form,
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
  }

  form {
    align-items: end;
  }

  form label,
  bdi {
    flex: 1;
    min-width: 0;
  }

  .vacant {
    color: var(--ink-soft);
    font-style: italic;
  }

  li select {
    width: 9rem;
  }
</style>
