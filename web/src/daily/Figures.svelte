<!-- A day's par, beside your score and place once you have them. -->
<script lang="ts">
  import type { Daily } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { againstPar } from './words';

  const { daily }: { daily: Daily } = $props();
  const { par, you, player_count } = $derived(daily);
</script>

<dl>
  {#if you?.score != null}
    <div class="yours">
      <dt>{t('daily.your_score')}</dt>
      <dd class="figure">{you.score}</dd>
      {#if par !== null}<dd>{againstPar(you.score, par)}</dd>{/if}
    </div>
  {/if}
  <div data-par={par}>
    <dt>{t('daily.par')}</dt>
    <dd class="figure">{par ?? '…'}</dd>
    <dd>{t(par === null ? 'daily.par.waiting' : 'daily.par.help')}</dd>
  </div>
  {#if you?.place}
    <div>
      <dt>{t('result.place')}</dt>
      <dd class="figure">{you.place}</dd>
      <dd>{t(daily.over ? 'daily.place.final' : 'daily.place.so_far')}</dd>
    </div>
  {:else if you?.score == null}
    <div>
      <dt>{t('daily.best')}</dt>
      <dd class="figure">{daily.players[0]?.score ?? '–'}</dd>
      <dd>{t('daily.built', { count: player_count })}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    flex-basis: 100%;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    margin: 0;
  }

  div {
    padding: var(--space-2) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: center;
  }

  .yours {
    border-color: var(--gold);
    background: var(--gold-wash);
  }

  dt {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  dd {
    margin: 0;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .figure {
    color: var(--ink);
    font-size: 2rem;
    font-weight: 800;
  }
</style>
