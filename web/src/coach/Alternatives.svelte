<!-- A strip of turns to compare, each with its chance and its facts. One is on the board. -->
<script lang="ts">
  import Close from '~icons/lucide/x';
  import { t } from '$/i18n/index.svelte';
  import type { Play } from '$/table/play.svelte';
  import type { GameModule } from '$/table/types';
  import { focusForKeyboard } from '$/ui/input';
  import { chanceText, isSolo, type ValuedTurn } from './turns';

  interface Props {
    title: string;
    play: Play;
    module: GameModule;
    turns: (ValuedTurn & { label: string })[];
    shown: number;
    onshow: (index: number) => void;
    onclose: () => void;
  }

  const { title, play, module, turns, shown, onshow, onclose }: Props = $props();
  const facts = $derived(turns.map((turn) => module.reasons(turn, play).join(' ')));
  const measure = $derived(t(isSolo(play) ? 'coach.of_score' : 'coach.of_chance'));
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
        <b>{chanceText(play, chance)}</b>
        <span class="measure">{measure}</span>
      </span>
      <span class="facts">{facts[index]}</span>
    </button>
  {/each}
  <button class="button quiet icon" aria-label={t('close')} onclick={onclose}><Close /></button>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p tabindex="0">
    <!-- All lie on top of each other, so that the table does not jump between them. -->
    {#each [t('coach.pick'), ...facts] as text, index (index)}
      <span style:visibility={index === shown + 1 ? null : 'hidden'}>{text}</span>
    {/each}
  </p>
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

  p {
    display: none;
  }

  p span {
    grid-area: 1 / 1;
  }

  @media (width < 48rem), (height < 30rem) {
    section {
      flex-wrap: wrap;
      column-gap: var(--space-1);
      padding: var(--space-1) var(--space-2);
    }

    .turn {
      place-content: center;
      padding: 0;
    }

    .head {
      flex-direction: column;
      gap: 0;
      align-items: center;
      font-size: var(--text-xs);
      line-height: 1.1;
    }

    .measure,
    .facts {
      display: none;
    }

    p {
      display: grid;
      width: 100%;
      max-height: 5em;
      overflow: auto;
    }
  }

  @media (height < 30rem) {
    p {
      max-height: 2.5em;
    }
  }
</style>
