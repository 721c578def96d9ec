<!-- How well each player chose, over the whole game. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Review } from './review.svelte';

  const { review }: { review: Review } = $props();
  const id = $props.id();

  function text(seat: number): string {
    const accuracy = review.accuracy(seat);
    if (accuracy === undefined) return '…';
    return accuracy === null ? t('review.no_stakes') : t('coach.chance', { chance: accuracy });
  }
</script>

<div class="field">
  <span {id}>{t('review.accuracy')}</span>
  <ul aria-labelledby={id}>
    {#each review.replay.players as { name }, seat (seat)}
      <li><Shield {seat} size={16} /><bdi>{name}</bdi> <b>{text(seat)}</b></li>
    {/each}
  </ul>
  <p class="soft">{t('review.accuracy_means')}</p>
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    min-width: 0;
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    flex: none;
    font-size: var(--text-md);
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.25;
  }
</style>
