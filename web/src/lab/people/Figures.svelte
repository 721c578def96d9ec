<!-- People's finished games beside the bots' latest run of the same variant. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ApiError, explain, fetchFile } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Games, OwnPlaytest, Playtest, PlaytestFigures, Run } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { pause } from '$/browser/timing';
  import { PLAYTEST_GAMES } from '$/games';
  import { loadMessages, t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import PlayerCount from '$/variants/PlayerCount.svelte';
  import { askLab } from '../draft/requests';
  import FigureTable from './FigureTable.svelte';

  const props: { server: Games; playtest: OwnPlaytest; finished: number } = $props();
  const { server, playtest } = untrack(() => ({ ...props }));
  const { id, game, name, key } = playtest;
  const POLL_MS = 1000;
  const requests = new RequestQueue();
  // Replaying the games is slow, so it waits for one more to finish and not for each poll.
  const finished = $derived(props.finished);
  let runsMade = $state(0);
  let found = $state.raw<[Playtest, PlaytestFigures]>();
  let error = $state<string | null>(null);
  let chosen = $state<number>();
  let progress = $state<number | null>(null);
  let gone = false;

  $effect(() => () => (gone = true));
  $effect(() => {
    void [finished, runsMade];
    let current = true;
    const path = `/playtests/${id}/figures?language=${settings.language}`;
    Promise.all([
      untrack(() => found?.[0]) ?? api<Playtest>(`/playtests/${id}`),
      // As a file, since hundreds of games take longer than other requests are given.
      fetchFile(path, undefined, key).then(async (file) => JSON.parse(await file.text())),
      loadMessages(`${game}-report`),
    ]).then(
      ([variant, figures]) => current && ([found, error] = [[variant, figures], null]),
      (cause) => current && (error = explain(cause)),
    );
    return () => (current = false);
  });

  function usualCount({ players }: Playtest, { people, bots }: PlaytestFigures): number {
    const mostPlayed = [...people].sort((a, b) => b.games - a.games).at(0) ?? bots.at(0);
    return mostPlayed?.players ?? players.find((count) => count > 1) ?? 1;
  }

  function runBots({ options, components, rules_version }: Playtest, players: number) {
    const games = Math.min(PLAYTEST_GAMES[game], server.limits.lab_games);
    const variant = { name, options: { ...options, rules_version }, components };
    const body = { ...variant, kind: 'report', players, games, seed: 1, trials: false };
    void requests.run(async () => {
      try {
        let run = await askLab<Run>(`/games/${game}/runs`, body);
        while (run.status === 'running' && !gone) {
          progress = run.progress;
          await pause(POLL_MS);
          run = await askLab<Run>(`/runs/${run.id}`);
        }
        if (run.fault) throw new ApiError(422, run.fault);
        runsMade += 1;
      } finally {
        progress = null;
      }
    });
  }
</script>

<Card title={t('people.figures')}>
  {#if error}<p class="fault" role="alert">{error}</p>{/if}
  {#if found}
    {const [variant, figures] = $derived(found)}
    {const players = $derived(chosen ?? usualCount(variant, figures))}
    {const people = $derived(figures.people.find((each) => each.players === players))}
    {const bots = $derived(figures.bots.find((each) => each.players === players))}
    {#if variant.players.length > 1}
      <div class="counts">
        <PlayerCount counts={variant.players} bind:value={() => players, (n) => (chosen = n)} />
      </div>
    {/if}
    {#if people || bots}<FigureTable {game} {people} {bots} />{/if}
    {#if !people}<p class="soft">{t('people.figures.no_people')}</p>{/if}
    {#if progress !== null}
      <progress value={progress} aria-label={t('people.figures.running')}></progress>
    {:else if !bots && server.lab}
      <p>
        <button class="button" onclick={() => runBots(variant, players)}>
          {t('people.figures.run')}
        </button>
      </p>
    {:else if !bots}
      <p class="soft">{t('people.figures.no_bots')}</p>
    {/if}
    <ErrorMessage {requests} />
  {:else if !error}
    <p class="soft">{t('loading')}</p>
  {/if}
</Card>

<style>
  .counts {
    max-width: 19rem;
  }

  progress {
    width: 100%;
    height: 1.25rem;
    accent-color: var(--accent);
  }
</style>
