<!-- Has bots play the variant, and shows how far they are and what they found. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError, explain } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { LabPage, Run } from '$/api/schema';
  import { PLAYTEST_GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import PlayerCount from '$/variants/PlayerCount.svelte';
  import type { Draft } from '../draft/draft.svelte';
  import { askLab } from '../draft/requests';
  import Findings from './Findings.svelte';

  const { draft }: { draft: Draft } = $props();
  const { game, server, layout } = untrack(() => draft);
  const POLL_MS = 500;
  const counts = game.players;
  const requests = new RequestQueue();
  const games = Math.min(PLAYTEST_GAMES[game.id], server.limits.lab_games);
  const plan = $state({
    players: Math.max(2, counts[0]),
    bot: 'easy',
    games,
    seed: 1,
    trials: true,
  });

  let runs = $state.raw(layout.runs);
  let shownId = $state(layout.runs[0]?.id);
  let now = $state(Date.now() / 1000);
  const shown = $derived(runs.find(({ id }) => id === shownId));
  const running = $derived(runs.find(({ status }) => status === 'running'));

  const update = (run: Run) => (runs = runs.map((each) => (each.id === run.id ? run : each)));
  const titleOf = ({ kind, name, players, games }: Run) =>
    t(`lab.run.${kind}`, { name, players, games });

  $effect(() => {
    const run = running;
    if (!run) return;
    const timer = setTimeout(async () => {
      const latest = await askLab<Run>(`/runs/${run.id}`).catch((error: ApiError): Run => {
        return error.status === 404 ? { ...run, status: 'failed', fault: error.body } : { ...run };
      });
      now = Date.now() / 1000;
      if (running === run) update(latest);
    }, POLL_MS);
    return () => clearTimeout(timer);
  });

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (running) return void (shownId = running.id);
    const kind = event.submitter?.getAttribute('value') ?? 'report';
    const name = draft.work.name.trim() || t('lab.unnamed');
    void requests.run(async () => {
      const body = { ...draft.setup, ...plan, kind, name };
      try {
        await askLab(`${draft.path}/runs`, body);
      } finally {
        // Another tab may have started one, which is then there to follow or stop.
        runs = (await askLab<LabPage>(draft.path)).runs;
        shownId = runs[0]?.id;
      }
    });
  }

  const stop = ({ id }: Run) =>
    requests.run(async () => update(await askLab<Run>(`/runs/${id}/stop`, {})), id);

  function timeLeft({ progress, started_at }: Run): string {
    if (progress < 0.05) return t('lab.starting');
    if (progress >= 1) return t('lab.finishing');
    const seconds = Math.max(1, ((now - started_at) * (1 - progress)) / progress);
    return t('lab.time_left', { progress, seconds: Math.round(seconds) });
  }
</script>

<div class="playtest">
  <form class="panel" onsubmit={start} aria-busy={requests.busy}>
    <PlayerCount {counts} bind:value={plan.players} />
    <label class="field">
      <span>{t('lab.bot')}</span>
      <select bind:value={plan.bot}>
        {#each layout.bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
      </select>
    </label>
    <div class="pair">
      <label class="field">
        <span>{t('lab.games')}</span>
        <input
          type="number"
          required
          min="2"
          max={server.limits.lab_games}
          bind:value={plan.games}
        />
      </label>
      <label class="field">
        <span>{t('lab.seed')}</span>
        <input type="number" required min="0" max="999999999" bind:value={plan.seed} />
      </label>
    </div>
    <label class="check soft">
      <input type="checkbox" bind:checked={plan.trials} />{t('lab.trials')}
    </label>
    <p class="soft">{t('lab.bounds', { minutes: Math.ceil(server.limits.lab_seconds / 60) })}</p>
    <ErrorMessage {requests} />
    <button class="button primary" value="report" aria-disabled={!!running}>
      {t('lab.report')}
    </button>
    <button class="button" value="compare" aria-disabled={!!running}>{t('lab.compare')}</button>
  </form>

  <section
    class="panel"
    {@attach (panel) => void (requests.busy && panel.scrollIntoView({ block: 'nearest' }))}
  >
    {#if shown}
      <h2>{titleOf(shown)}</h2>
      {#if shown.status === 'running'}
        <progress value={shown.progress} aria-label={t('lab.progress')}></progress>
        <p class="waiting">
          {timeLeft(shown)}
          {#if shown.yours}
            <button class="button" onclick={() => stop(shown)}>{t('lab.stop')}</button>
          {:else}
            <span class="soft">{t('lab.others_run')}</span>
          {/if}
        </p>
      {:else if shown.fault}
        <p class="fault" role="alert">{explain(new ApiError(422, shown.fault))}</p>
      {:else if shown.status === 'done'}
        <Findings run={shown} />
      {/if}
      {#if runs.length > 1}
        <label class="field">
          <span>{t('lab.earlier')}</span>
          <select bind:value={shownId}>
            {#each runs as run, index (run.id)}
              <option value={run.id}>{runs.length - index}. {titleOf(run)}</option>
            {/each}
          </select>
        </label>
      {/if}
    {:else}
      <h2>{t('lab.invitation.title')}</h2>
      <p>{t('lab.invitation.report')}</p>
      <p>{t('lab.invitation.compare')}</p>
    {/if}
    <p class={{ 'spoken-only': shown?.status !== 'stopped' }} role="status">
      {shown ? t('lab.status', { status: shown.status }) : ''}
    </p>
  </section>
</div>

<style>
  .playtest,
  .panel,
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
  }

  .panel {
    position: relative;
    padding: var(--space-4);
    scroll-margin: var(--space-4);
  }

  .pair {
    grid-template-columns: 1fr 1fr;
  }

  .waiting {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  progress {
    width: 100%;
    height: 1.25rem;
    accent-color: var(--accent);
  }

  @media (width >= 48rem) {
    .playtest {
      grid-template-columns: 19rem minmax(0, 1fr);
    }
  }
</style>
