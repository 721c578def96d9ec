<!-- Says whose turn it is and what to do, and holds the buttons that finish or take back a turn. -->
<script lang="ts" generics="S extends DataTypes">
  import type { Snippet } from 'svelte';
  import Check from '~icons/lucide/check';
  import Undo from '~icons/lucide/undo-2';
  import type { DataTypes } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import { focusForKeyboard, isForSomethingElse } from '$/ui/input';
  import Shield from '$/ui/Shield.svelte';
  import { offerChanged } from '$/ui/stray-presses';
  import type { Play } from './play.svelte';
  import { resultText } from './result';

  interface Props {
    play: Play<S>;
    /** In place of whose turn it is, for a decision out of turn. */
    title?: string | null;
    /** What to do now, or on a rival's turn what they are doing. */
    text: string;
    /** What confirming will do, where the game has better words than its `reasons`. */
    confirmText?: string | null;
    /** Set while the table holds a choice of its own, such as a lifted card, for Back to drop. */
    onback?: (() => void) | null;
    /** Puts down all that the table holds, before a hint or a lesson's step takes its place. */
    ondrop: () => void;
    /** The game's own buttons, shown on the player's turn until it needs confirming. */
    children?: Snippet;
  }

  const {
    play,
    title = null,
    text,
    confirmText = null,
    onback = null,
    ondrop,
    children,
  }: Props = $props();

  const id = $props.id();
  const arms = $derived(play.outcome?.winners[0] ?? play.toMove ?? 0);
  const canGoBack = $derived(play.myTurn && (onback !== null || play.draft.length > 0));
  const actions = $derived(play.draft.length ? [] : (play.source.actions ?? []));
  const heading = $derived.by(() => {
    if (play.toMove === null) return t('prompt.over');
    if (title) return title;
    return play.myTurn ? t('prompt.your_turn') : t('prompt.turn', { name: play.name(play.toMove) });
  });
  const body = $derived.by(() => {
    if (play.needsConfirming) return confirmText || play.lastStep;
    if (play.outcome) return resultText(play.outcome, (seat) => play.name(seat));
    return actions.find((action) => action.prompt)?.prompt ?? text;
  });

  const offered = $derived(actions.map(({ label }) => label).join());

  $effect(() => {
    play.putDown = ondrop;
  });

  function announceChanges(buttons: Element) {
    // On the player's turn the whole table announces its own.
    if (offered && !play.myTurn) offerChanged(buttons, { unasked: play.unasked });
  }

  function back() {
    play.notice = null;
    if (onback && !play.needsConfirming) onback();
    else play.back();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!canGoBack || isForSomethingElse(event)) return;
    if (event.key === 'Escape' || event.key === 'Backspace') back();
  }
</script>

<svelte:window {onkeydown} />

<section
  class={['prompt', { mine: play.myTurn, confirming: play.needsConfirming }]}
  aria-label={t('prompt.label')}
>
  <div class="words">
    <Shield seat={arms} size={26} />
    <p role="status">
      {#if !play.notice || !play.needsConfirming}<strong>{heading}</strong>{/if}
      {#if play.notice}<span class="fault">{play.notice}</span>{/if}
      {#if !play.notice || play.needsConfirming}<span {id}>{body}</span>{/if}
    </p>
  </div>
  <div class="buttons" {@attach announceChanges}>
    {#if canGoBack}
      <button class="button back" aria-label={t('prompt.back')} data-repeats onclick={back}>
        <Undo /><span class="spare">{t('prompt.back')}</span>
      </button>
    {/if}
    {#if play.needsConfirming}
      <button
        class={['button primary', { beckon: play.source.script }]}
        aria-describedby={id}
        data-confirm
        onclick={() => play.confirm()}
        {@attach focusForKeyboard}
      >
        <Check />{t('prompt.confirm_button')}
      </button>
    {:else if play.myTurn}
      <!-- Made anew, so that the focus does not stay on a button that now means something else. -->
      {#key play.view}{@render children?.()}{/key}
    {/if}
    {#each actions as action (action.label)}
      <button
        class={['button', { primary: action.primary }]}
        data-choice={action.primary || undefined}
        aria-label={action.label}
        onclick={action.run}
      >
        {#if action.icon}<action.icon /><span class="spare">
            {action.label}
          </span>{:else}{action.label}{/if}
      </button>
    {/each}
  </div>
</section>

<style>
  .prompt {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    min-height: 4rem;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    transition: background-color 0.3s;
  }

  .mine {
    border-color: var(--gold);
    background: var(--gold-wash);
    box-shadow: 0 0 0 1px var(--gold);
  }

  .words {
    display: flex;
    flex: 1 1 9.5rem;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
  }

  p {
    display: grid;
    min-width: 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  strong {
    font: 1.05em / 1.25 var(--font-display);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    justify-content: end;
    margin-left: auto;
  }

  @media (width < 40rem) {
    .prompt {
      font-size: var(--text-sm);
    }

    .buttons {
      column-gap: var(--space-1);
    }

    .buttons :global(.button:not(.icon)) {
      gap: var(--space-1);
      padding: 0 var(--space-3);
    }

    /* The move's name needs the room, and Confirm says whose turn it is. */
    .confirming strong,
    .confirming .words > :global(:first-child),
    .spare {
      display: none;
    }
  }
</style>
