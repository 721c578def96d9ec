<!-- A sum that leads from the start to the result, and the moments when luck did most. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import type { Review } from './review.svelte';
  import type { Ledger } from './summary';
  import { chanceText, changeText, isSolo } from './turns';

  /** A swing is the difference of two estimates, so it must be so many least costs to be told. */
  const LEAST_SWING = 5;

  const { review, ledger, onopen }: { review: Review; ledger: Ledger; onopen?: () => void } =
    $props();
  const { replay } = $derived(review);
  const { play } = $derived(replay);
  const solo = $derived(isSolo(play));

  function rounded(value: number): number {
    const scale = solo ? 1 : 100;
    return Math.round(value * scale) / scale;
  }

  const rows = $derived.by(() => {
    const [start, own, rivals, end] = [ledger.start, ledger.own, ledger.rivals, ledger.end].map(
      rounded,
    );
    // From the rounded figures, so that what is shown adds up.
    const luck = rounded(end - start - own - rivals);
    return [
      [solo ? 'expected' : 'even', chanceText(play, start)],
      ['own', changeText(play, own)],
      ...(solo ? [] : [['rivals', changeText(play, rivals)]]),
      ['luck', changeText(play, luck)],
      [review.result === null ? 'so_far' : 'result', chanceText(play, end)],
    ];
  });

  const swings = $derived(
    [1, -1].flatMap((sign) => {
      const [most] = ledger.swings.toSorted((a, b) => sign * (b.luck - a.luck));
      return sign * most.luck >= LEAST_SWING * review.leastCost ? [most] : [];
    }),
  );
</script>

<div class="field" data-ledger>
  <span>{t(solo ? 'ledger.of_score' : 'ledger.of_chance')}</span>
  <dl>
    {#each rows as [key, value] (key)}
      <div>
        <dt>{t(`ledger.${key}`)}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <p class="soft">{t('ledger.luck_means')}</p>
  {#each swings as { move, luck } (move)}
    <button class="button small" onclick={() => (review.seek(replay.stopOf(move)), onopen?.())}>
      <span>{t(luck > 0 ? 'ledger.best' : 'ledger.worst', { round: replay.roundName(move) })}</span>
      {changeText(play, rounded(luck))}
    </button>
  {/each}
</div>

<style>
  dl,
  dd {
    margin: 0;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  dl div,
  button {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
  }

  dl div:last-child {
    border-top: 1px solid var(--line-strong);
    font-weight: 600;
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  button span {
    font-weight: 400;
    text-align: start;
  }
</style>
