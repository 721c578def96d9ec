<!-- Whom a visitor plays a playtest with. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Created, Games, Playtest } from '$/api/schema';
  import { session, sitDown } from '$/api/session.svelte';
  import { go } from '$/browser/router.svelte';
  import { change, settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import Shield from '$/ui/Shield.svelte';
  import PlayerCount from '$/variants/PlayerCount.svelte';
  import Disclosure from './Disclosure.svelte';

  const { playtest, server }: { playtest: Playtest; server: Games } = $props();
  const { id, players: counts } = untrack(() => playtest);
  const requests = new RequestQueue();
  const chairs = $state(Array<string>(Math.max(...counts) - 1).fill('easy'));
  let players = $state(counts.find((count) => count > 1) ?? 1);
  let name = $state(session.player?.name ?? settings.name);
  const others = $derived(chairs.slice(0, players - 1));

  function start(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(async () => {
      const body = { seats: ['me', ...others], name: name.trim() || null };
      const table = await sitDown(() => api<Created>(`/playtests/${id}/tables`, body));
      change({ name: name.trim() });
      go(`/t/${table.id}`);
    });
  }
</script>

<form class="panel" onsubmit={start} aria-busy={requests.busy}>
  {#if counts.length > 1}<PlayerCount {counts} bind:value={players} />{/if}
  <ol>
    <li>
      <Shield seat={0} size={28} />
      <input
        aria-label={t('seat.your_name')}
        placeholder={t('playtest.name')}
        autocomplete="nickname"
        maxlength={server.limits.name_length}
        bind:value={name}
      />
    </li>
    {#each others.keys() as index (index)}
      <li>
        <Shield seat={index + 1} size={28} />
        <select aria-label={t('new.seat', { number: index + 2 })} bind:value={chairs[index]}>
          <option value="open">{t('new.friend')}</option>
          <option value="me">{t('new.here')}</option>
          {#each server.bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
        </select>
      </li>
    {/each}
  </ol>
  <Disclosure />
  <ErrorMessage {requests} />
  <button class="button primary">{t(others.includes('open') ? 'new.invite' : 'new.start')}</button>
</form>

<style>
  form,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  form {
    padding: clamp(1rem, 3vw, 1.5rem);
  }

  ol {
    gap: var(--space-2);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .primary {
    min-height: 3.25rem;
    font-size: 1.125rem;
  }
</style>
