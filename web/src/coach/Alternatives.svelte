<!-- A strip of turns to compare, each with its chance and its facts. One is on the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import More from '~icons/lucide/chevron-down';
  import Close from '~icons/lucide/x';
  import type { ValuedTurn } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import type { Play } from '$/table/play.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import { outlookText } from './turns';

  interface Props {
    title: string;
    play: Play;
    turns: (ValuedTurn & { label: string })[];
    shown: number;
    onshow: (index: number) => void;
    onclose: () => void;
    /** More, after the turns. */
    children?: Snippet;
  }

  const { title, play, turns, shown, onshow, onclose, children }: Props = $props();
  const facts = $derived(turns.map((turn) => play.source.module.reasons(turn, play).join(' ')));
  const short = new MediaQuery('height < 40rem');
  // The prompt names a proposed turn, so a short screen need not say it twice unless asked.
  let unfolded = $derived(!short.current || !play.myTurn);
</script>

<section
  aria-label={title}
  data-alternatives
  {@attach (strip) => focusForKeyboard(strip.querySelector('button')!)}
>
  {#each turns as { label, chance }, index (index)}
    <button class="turn" aria-pressed={index === shown} onclick={() => onshow(index)}>
      <span class="head">
        <span>{label}</span>
        <b>{outlookText(play, chance)}</b>
      </span>
      <span class="facts">{facts[index]}</span>
    </button>
  {/each}
  {@render children?.()}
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
  <!-- A phone shows one turn's facts, in the room of the longest, so that the table keeps still. -->
  <div class={['told', { unfolded }]}>
    {#each facts as text, index (index)}<p class={{ shown: index === shown }}>{text}</p>{/each}
    <p class={{ shown: shown < 0 }}>{t('coach.pick')}</p>
  </div>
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
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    font-weight: 600;
    white-space: nowrap;
  }

  b {
    font: var(--text-md) var(--font-display);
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
      font-weight: 400;
      line-height: 1.1;
      text-align: center;
      white-space: normal;
    }

    b {
      font: 600 var(--text-xs) / 1.1 var(--font-body);
    }

    .facts {
      display: none;
    }

    .more {
      display: inline-flex;
    }

    .more[aria-expanded='true'] {
      rotate: 180deg;
    }

    .unfolded {
      display: grid;
      width: 100%;
      padding: 2px 0;
    }

    p {
      grid-area: 1 / 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }

    p:not(.shown) {
      visibility: hidden;
    }
  }
</style>
