<!-- The review itself: whose it is, the accuracies, the chart, the costliest turns and the luck. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';
  import Accuracies from './Accuracies.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import LuckAndChoice from './LuckAndChoice.svelte';
  import type { Review } from './review.svelte';
  import { chanceText, isSolo, outlookText } from './turns';

  const { review, bots, onopen }: { review: Review; bots: string[]; onopen?: () => void } =
    $props();
  const { replay, findings, mistakes } = $derived(review);
  const { play, players } = $derived(replay);
  const judged = $derived(findings.next[review.seat] === null);
</script>

<div class="findings" data-review={findings.finished ? 'done' : 'running'}>
  {#if !isSolo(play)}
    <div class="pair">
      <label class="field">
        <span>{t('review.seat')}</span>
        <select bind:value={() => review.seat, (seat) => review.seek(replay.stop, seat)}>
          {#each players as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
        </select>
      </label>
      <label class="field">
        <span>{t('review.bot')}</span>
        <select bind:value={review.bot}>
          {#each bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
        </select>
      </label>
    </div>
  {/if}

  <Accuracies {review} />
  <ChanceChart {review} />

  <div class="field">
    <span role="status">
      {#if mistakes.length}
        {t(judged ? 'review.slips' : 'review.slips_so_far')}
      {:else if judged}
        {t('review.no_slips')}
      {/if}
    </span>
    {#each mistakes as mistake, index (mistake.move)}
      <button
        class="button mistake"
        aria-pressed={review.puzzle?.mistake.move === mistake.move}
        data-mistake
        onclick={() => (review.open(mistake), onopen?.())}
      >
        <b>{index + 1}</b>
        <span>{replay.roundName(mistake.move)}</span>
        <small class="cost">
          {t('review.cost', {
            played: outlookText(play, mistake.played.chance),
            better: chanceText(play, mistake.better.chance),
          })}
        </small>
        <small class="soft what">{replay.module.reasons(mistake.played, play)[0]}</small>
      </button>
    {/each}
  </div>

  {#if findings.error}
    <p class="fault" role="alert">{findings.error}</p>
    <button class="button" onclick={() => findings.resume()}>{t('problem.retry')}</button>
  {:else if !findings.finished}
    <label class="field">
      <span>{t('review.progress', { share: findings.progress })}</span>
      <progress value={findings.progress}></progress>
    </label>
  {:else if review.ledger}
    <LuckAndChoice {review} ledger={review.ledger} {onopen} />
  {/if}
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    height: 100%;
    padding: 3px;
    overflow: hidden auto;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .mistake {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr);
    gap: 2px var(--space-1);
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-sm);
  }

  .mistake[aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold-ink);
  }

  b {
    width: 1.25rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-size: var(--text-xs);
    line-height: 1.25rem;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .cost {
    text-align: end;
  }

  .what {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
