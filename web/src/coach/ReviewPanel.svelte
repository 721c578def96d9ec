<!-- The review itself: whose it is, how far it has got, the chart and the costliest turns. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';
  import ChanceChart from './ChanceChart.svelte';
  import type { Review } from './review.svelte';
  import { chanceText, isSolo } from './turns';

  const { review, bots, onopen }: { review: Review; bots: string[]; onopen?: () => void } =
    $props();
  const { play, players } = $derived(review.replay);
  const finished = $derived(review.next === null);
</script>

<div class="findings" data-review={finished ? 'done' : 'running'}>
  {#if !isSolo(play)}
    <div class="pair">
      <label class="field">
        <span>{t('review.seat')}</span>
        <select bind:value={() => review.seat, (seat) => review.begin(seat)}>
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

  <ChanceChart {review} />

  {#if review.error}
    <p class="fault" role="alert">{review.error}</p>
    <button class="button" onclick={() => review.resume()}>{t('problem.retry')}</button>
  {:else if !finished}
    <label class="field">
      <span>{t('review.progress', { share: review.progress })}</span>
      <progress value={review.progress}></progress>
    </label>
  {/if}

  <div class="field">
    <span role="status">
      {#if review.mistakes.length}
        {t(finished ? 'review.slips' : 'review.slips_so_far')}
      {:else if finished}
        {t('review.no_slips')}
      {/if}
    </span>
    {#each review.mistakes as mistake, index (mistake.move)}
      <button
        class="button mistake"
        aria-pressed={review.opened?.move === mistake.move}
        data-mistake
        onclick={() => (review.open(mistake), onopen?.())}
      >
        <b>{index + 1}</b>
        <span>{t('review.turn', { turn: mistake.stop + 1 })}</span>
        <small>
          {t('review.cost', {
            played: chanceText(play, mistake.played.chance),
            better: chanceText(play, mistake.better.chance),
          })}
        </small>
      </button>
    {/each}
  </div>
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
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }

  .mistake[aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold-ink);
  }

  b {
    flex: none;
    width: 1.25rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-size: var(--text-xs);
    line-height: 1.25rem;
  }

  small {
    flex: 1;
    font-size: var(--text-xs);
    font-weight: 400;
    text-align: end;
  }
</style>
