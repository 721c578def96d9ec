<!-- Above the board: the task while a turn is being tried, and then the turns to compare. -->
<script lang="ts">
  import Close from '~icons/lucide/x';
  import { t } from '$/i18n/index.svelte';
  import type { Replay } from '$/replay/replay.svelte';
  import { takesOver } from '$/ui/stray-presses';
  import Alternatives from './Alternatives.svelte';
  import type { Puzzle } from './puzzle.svelte';
  import { outlookText } from './turns';

  const { replay, puzzle, onclose }: { replay: Replay; puzzle: Puzzle; onclose: () => void } =
    $props();
  const { play } = $derived(replay);
  const { mistake, alternatives, verdict } = $derived(puzzle);
  const round = $derived(replay.roundName(mistake.move));
</script>

{#snippet answer()}
  <button class="button small" onclick={() => puzzle.answer()}>{t('puzzle.answer')}</button>
{/snippet}

<div class="puzzle" data-puzzle={puzzle.shown ?? 'trying'}>
  <p class={['verdict', verdict]} role="status">
    {#if puzzle.shown}
      <b>{round}</b>
      {verdict ? t(`puzzle.${verdict}`) : ''}
    {/if}
  </p>
  {#if puzzle.shown}
    <Alternatives
      title={round}
      {play}
      turns={alternatives.map((turn) => ({ ...turn, label: t(`review.${turn.kind}`) }))}
      shown={alternatives.findIndex(({ kind }) => kind === puzzle.shown)}
      onshow={(index) => puzzle.show(alternatives[index].kind)}
      {onclose}
    >
      {#if !puzzle.answered}{@render answer()}{/if}
    </Alternatives>
  {:else}
    <section aria-label={round} {@attach takesOver}>
      <h2>{t('puzzle.task', { round })}</h2>
      {@render answer()}
      <button class="button quiet icon small" aria-label={t('close')} onclick={onclose}>
        <Close />
      </button>
      <p>
        {t('puzzle.to_beat', {
          outlook: outlookText(play, mistake.played.chance),
          turn: replay.module.reasons(mistake.played, play)[0],
        })}
      </p>
    </section>
  {/if}
</div>

<style>
  .puzzle {
    background: var(--sunken);
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 0 var(--space-1);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-size: var(--text-md);
    line-height: 1.15;
  }

  section p {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  .verdict:has(b) {
    padding: var(--space-1) var(--space-2) 0;
    font-weight: 600;
  }

  .solved {
    color: var(--good);
  }

  b {
    margin-right: var(--space-1);
    color: var(--ink);
    font: 1em var(--font-display);
  }

  @media (width < 48rem), (height < 30rem) {
    .puzzle {
      font-size: var(--text-xs);
    }

    .button.small:not(.icon) {
      padding: 0 var(--space-2);
      font-size: inherit;
    }

    h2 {
      font-size: var(--text-sm);
    }
  }
</style>
