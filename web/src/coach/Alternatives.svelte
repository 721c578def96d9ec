<!-- A strip of turns to compare, each with its chance and its facts. One is on the board. -->
<script lang="ts">
  import More from '~icons/lucide/chevron-down';
  import Close from '~icons/lucide/x';
  import type { ValuedTurn } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import type { Play } from '$/table/play.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import { chanceText, isSolo } from './turns';

  interface Props {
    title: string;
    play: Play;
    turns: (ValuedTurn & { label: string })[];
    shown: number;
    onshow: (index: number) => void;
    onclose: () => void;
  }

  const { title, play, turns, shown, onshow, onclose }: Props = $props();
  const facts = $derived(turns.map((turn) => play.source.module.reasons(turn, play).join(' ')));
  let unfolded = $state(false);
  const measure = $derived(t(isSolo(play) ? 'coach.of_score' : 'coach.of_chance'));
</script>

<section
  aria-label={title}
  class={{ proposing: play.myTurn }}
  data-alternatives
  {@attach (strip) => focusForKeyboard(strip.querySelector('button')!)}
>
  {#each turns as { label, chance }, index (index)}
    <button class="turn" aria-pressed={index === shown} onclick={() => onshow(index)}>
      <span class="head">
        <span>{label}</span>
        <b>{chanceText(play, chance)}</b>
        <span class="measure">{measure}</span>
      </span>
      <span class="facts">{facts[index]}</span>
    </button>
  {/each}
  <button
    class="button quiet icon small more"
    aria-label={t('coach.more')}
    aria-expanded={unfolded}
    onclick={() => (unfolded = !unfolded)}
  >
    <More />
  </button>
  <button class="button quiet icon small" aria-label={t('close')} onclick={onclose}>
    <Close />
  </button>
  <!-- On a phone the table needs the room, so the whole of the facts unfolds over it. -->
  <div class="told"><p class={{ unfolded }} data-overlay>{facts[shown] ?? t('coach.pick')}</p></div>
</section>

<style>
  section {
    display: flex;
    gap: var(--space-1) var(--space-2);
    align-items: start;
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  .turn {
    display: grid;
    flex: 1 1 0;
    gap: 2px;
    align-content: start;
    align-self: stretch;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: start;
  }

  .turn[aria-pressed='true'] {
    border-color: var(--gold-ink);
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold-ink);
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    font-weight: 600;
    white-space: nowrap;
  }

  b {
    font: var(--text-md) var(--font-display);
  }

  .measure {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .more,
  .told {
    display: none;
  }

  @media (width < 48rem), (height < 30rem) {
    section {
      flex-wrap: wrap;
      gap: 0 var(--space-1);
      padding: 2px var(--space-2);
      font-size: var(--text-xs);
    }

    .turn {
      place-content: center;
      padding: 0;
    }

    .turn[aria-pressed='true'] {
      box-shadow: inset 0 0 0 1px var(--gold-ink);
    }

    .head {
      flex-direction: column;
      gap: 0;
      align-items: center;
      line-height: 1.1;
    }

    b {
      font-size: var(--text-sm);
      line-height: 1.1;
    }

    .measure,
    .facts {
      display: none;
    }

    .more {
      display: inline-flex;
    }

    .more[aria-expanded='true'] {
      rotate: 180deg;
    }

    .told {
      position: relative;
      display: block;
      width: 100%;
      height: calc(2.5em + var(--space-1));
    }

    p {
      position: absolute;
      inset: 2px calc(-1 * var(--space-2)) auto;
      z-index: 1;
      padding: 2px var(--space-2) 0;
      background: var(--sunken);
      overflow-wrap: anywhere;
    }

    p:not(.unfolded) {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }

    .unfolded {
      min-height: 100%;
      padding-bottom: var(--space-2);
      box-shadow: 0 1px var(--line-strong);
    }
  }

  /* The prompt names a proposed turn, so a short screen need not say it twice. */
  @media (height < 44rem) {
    .proposing .told {
      height: 0;
    }

    .proposing p:not(.unfolded) {
      display: none;
    }
  }
</style>
