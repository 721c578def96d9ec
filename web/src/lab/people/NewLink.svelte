<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Game, Games, OwnPlaytest } from '$/api/schema';
  import { storedInTab, storeInTab } from '$/browser/storage';
  import { t } from '$/i18n/index.svelte';
  import TextArea from '$/playtest/TextArea.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import { ownerToken } from '../draft/requests';

  interface Props {
    server: Games;
    game: Game;
    name: string;
    setup: object | null;
    onmade: (link: OwnPlaytest) => void;
    children?: Snippet;
  }

  const { server, game, name, setup, onmade, children }: Props = $props();
  const ANY = 0;
  const key = untrack(() => `playtest.${game.id}`);
  const requests = new RequestQueue();
  const typed = $state(storedInTab(key, { name: '', note: '', question: '', players: ANY }));
  const counts = $derived([
    { value: ANY, label: t('people.any_count') },
    ...game.players.map((count) => ({ value: count, label: t('new.count', { count }) })),
  ]);

  $effect(() => storeInTab(key, typed));

  function make(event: SubmitEvent) {
    event.preventDefault();
    if (!setup) return void (requests.error = t('people.unplayable'));
    const players = typed.players === ANY ? null : [typed.players];
    const body = { ...setup, ...typed, name: typed.name || name, players, game: game.id };
    void requests.run(async () => {
      const link = await api<OwnPlaytest>('/playtests', body, ownerToken());
      typed.name = '';
      storeInTab(key, typed);
      onmade(link);
    });
  }
</script>

<form class="panel" onsubmit={make} aria-busy={requests.busy}>
  {@render children?.()}
  <label class="field">
    <span>{t('people.name')}</span>
    <input
      required={!name.trim()}
      placeholder={name}
      maxlength={server.limits.name_length}
      bind:value={typed.name}
    />
  </label>
  <SegmentedControl
    legend={t('new.players')}
    items={counts}
    value={typed.players}
    onchange={(count) => (typed.players = count)}
  />
  <TextArea
    label={t('people.note')}
    maxlength={server.limits.comment_length}
    bind:value={typed.note}
  />
  <label class="field">
    <span>{t('people.question')}</span>
    <input
      placeholder={t('feedback.comment')}
      maxlength={server.limits.chat_length}
      bind:value={typed.question}
    />
  </label>
  <ErrorMessage {requests} />
  <button class="button primary">{t('people.make')}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-4);
  }
</style>
