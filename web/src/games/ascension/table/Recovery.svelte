<!-- The discards, laid out for a card to be taken back. It folds, to show the valley beneath. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { bundles } from '../model/cards';
  import type { Turn } from '../turn/turn.svelte';
  import CardLine from './CardLine.svelte';

  const { turn }: { turn: Turn } = $props();
  const play = $derived(turn.play);
  const { discards } = $derived(play.view);
</script>

<details class="panel" open data-overlay data-recovery>
  <summary>{t('ascension.discards_count', { count: discards.length })}</summary>
  <ul>
    {#each bundles(play, discards) as { card, count } (card.id)}
      {const offer = $derived(play.choices.find((each) => each.card === card.id))}
      {const refusal = $derived(play.obstacles.find((bar) => bar.card === card.id)?.refusal)}
      <li>
        <button
          class={{ offer }}
          aria-pressed={offer && offer.text === play.pending?.text}
          data-target={offer?.text}
          data-choice={offer ? true : undefined}
          onclick={() => (offer ? turn.take(offer) : refusal && play.refuse(refusal))}
        >
          <CardLine {play} {card} {count} />
          {#if refusal}<small>{play.why(refusal)}</small>{/if}
        </button>
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    position: absolute;
    inset: auto var(--space-1) var(--space-1);
    z-index: 4;
    max-width: 52rem;
    max-height: calc(100% - 2 * var(--space-1));
    margin: auto;
    padding: 0 var(--space-2);
    overflow-y: auto;
    box-shadow: var(--shadow-lg);
    scrollbar-width: thin;
  }

  summary {
    padding: var(--space-2) var(--space-1);
    font-size: var(--text-sm);
    font-weight: 700;
    cursor: pointer;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-1) var(--space-2);
    padding-bottom: var(--space-2);
  }

  button {
    display: grid;
    align-content: center;
    width: 100%;
    height: 100%;
    padding: var(--space-1);
    border: 1px dashed var(--line-strong);
    border-radius: 6px;
    color: var(--ink-soft);
    outline-offset: -2px;
    cursor: help;
  }

  .offer {
    border: 1px solid var(--gold);
    color: var(--ink);
    cursor: pointer;
  }

  [aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  @media (hover: hover) {
    .offer:hover {
      background: var(--gold-wash);
    }
  }

  small {
    font-size: var(--text-xs);
    font-style: italic;
    text-align: start;
  }
</style>
