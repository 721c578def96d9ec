<!-- Who sits where during a game, and what can be done about it. -->
<script lang="ts">
  import User from '~icons/lucide/circle-user-round';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Link } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import AbandonButton from '$/lobby/AbandonButton.svelte';
  import DeviceLink from '$/site/DeviceLink.svelte';
  import { seatName } from '$/table/names';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import ShareLink from '$/ui/ShareLink.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import TournamentLink from '../TournamentLink.svelte';
  import NameField from './NameField.svelte';
  import Presence from './Presence.svelte';
  import TableOptions from './TableOptions.svelte';

  const { connection }: { connection: Connection } = $props();
  const { seats, host, status, invitation, spectators, competitive } = $derived(connection.table);
  const requests = new RequestQueue();
  let link = $state<{ url: string; label: string } | null>(null);
  let reissuing = $state<number | null>(null);

  const act = (path: string) => requests.run(() => connection.act(path, {}), path);

  function reissue(seat: number) {
    void requests.run(async () => {
      const { url } = await connection.request<Link>(`/seats/${seat}/link`, {});
      link = { url, label: t('share.seat_link', { name: seatName(seats, seat) }) };
      reissuing = null;
    }, `link ${seat}`);
  }
</script>

<div class="seats">
  {#each seats as seat, number (number)}
    <div class="seat" role="group" aria-label={seatName(seats, number)}>
      <div class="row">
        <Shield seat={number} size={26} />
        {#if seat.mine}
          <NameField {connection} seat={number} {requests} />
        {:else}
          <bdi>{seatName(seats, number)}</bdi>
        {/if}
        <Presence {seat} />
        {#if seat.player}
          <a
            class="button quiet icon small"
            href="/players/{seat.player}"
            aria-label={t('seat.profile')}
          >
            <User />
          </a>
        {/if}
      </div>
      {#if seat.kind === 'person' && status === 'playing' && !seat.resigned && (competitive ? seat.mine && seat.left : seat.mine || host)}
        <div class="row acts">
          {#if !seat.left}
            <button class="button small" onclick={() => act(`/seats/${number}/leave`)}>
              {t('seat.leave')}
            </button>
          {:else if seat.mine}
            <button class="button small" onclick={() => act(`/seats/${number}/return`)}>
              {t('seat.return')}
            </button>
          {/if}
          {#if reissuing === number}
            <p class="soft">{t('seat.reissue_warning')}</p>
            <button class="button small primary" onclick={() => reissue(number)}>
              {t('seat.reissue_now')}
            </button>
          {:else if !seat.mine}
            <button class="button small" onclick={() => (reissuing = number)}>
              {t('seat.reissue')}
            </button>
          {/if}
        </div>
      {/if}
    </div>
  {/each}
  {#if spectators}<p class="soft">{t('seats.spectators', { count: spectators })}</p>{/if}
  <ErrorMessage {requests} />
  <div class="row links">
    <button class="button" onclick={() => (link = { url: invitation, label: t('share.watch') })}>
      {t('share.invite_watchers')}
    </button>
    {#if connection.token}
      {const own = $derived({
        url: `${invitation}#${connection.token}`,
        label: t('share.own_link'),
      })}
      <button class="button" onclick={() => (link = own)}>{t('share.other_device')}</button>
    {/if}
  </div>
  {#if connection.takesPart && !connection.token}<DeviceLink label={t('share.other_device')} />{/if}
  {#if link}{#key link}<ShareLink {...link} />{/key}{/if}
  <TournamentLink tournament={connection.table.tournament} />
  <TableOptions table={connection.table} />
  <AbandonButton table={connection.table} token={connection.token} />
</div>

<style>
  .seats,
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .seat {
    gap: var(--space-1);
  }

  .row {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  bdi {
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }

  .acts {
    flex-wrap: wrap;
    padding-left: calc(26px + var(--space-2));
  }

  .links {
    flex-wrap: wrap;
  }

  .links button {
    flex-grow: 1;
  }
</style>
