<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import Prompt from '$/table/Prompt.svelte';
  import { isForSomethingElse, usingKeyboard } from '$/ui/input';
  import Valley from '../art/Valley.svelte';
  import Village from '../board/Village.svelte';
  import { bundles, cardOf } from '../model/cards';
  import type { AscensionPlay, Offer } from '../model/play';
  import { heading, instruction } from '../turn/instruction';
  import { steer } from '../turn/keys';
  import { Turn } from '../turn/turn.svelte';
  import { lastRound } from '../words/log';
  import { forecast, skipLabel } from '../words/moves';
  import { nameOf, textOf } from '../words/names';
  import CardLine from './CardLine.svelte';
  import Flights from './Flights.svelte';
  import Glimpse from './Glimpse.svelte';
  import Hand from './Hand.svelte';
  import Piles from './Piles.svelte';
  import Recovery from './Recovery.svelte';
  import './layout.css';
  import '../art/theme.css';

  /** Where the seats sit, in playing order from the viewer: anticlockwise round the valley. */
  const SITES: Record<number, string[]> = {
    2: ['near', 'far'],
    3: ['near', 'right', 'left'],
    4: ['near', 'right', 'far', 'left'],
  };
  const KEYS = { move: '← →', choose: 'Enter', back: 'Esc', card: '1–9', pass: 'P' };
  const LAST_TURNS_TOLD = 20;

  const { play }: { play: AscensionPlay } = $props();
  const turn = new Turn(() => play);
  let table: HTMLElement;
  const { players, hand, idle_turns } = $derived(play.view);
  const round = $derived(lastRound(play));
  const skip = $derived(play.choices.find(({ kind }) => kind === 'pass' || kind === 'decline'));
  const reading = $derived(turn.lifted && cardOf(play, turn.lifted));
  /** Another's card that asks something of the player. */
  const threat = $derived.by(() => {
    const { step, task } = turn;
    const asked = task && (step === 'react' || step === 'discard') && task.seat !== play.seat;
    return asked ? cardOf(play, task.card) : null;
  });
  /** Whether the question is about what lies where glimpsed cards are held up. */
  const nearIsNeeded = $derived(
    turn.step === 'react' ||
      turn.step === 'recover' ||
      (turn.step === 'aim' && turn.task?.victim === play.seat),
  );
  const warning = $derived.by(() => {
    const left = play.view.turn_limit - play.view.turn + 1;
    if (play.outcome || turn.targets.length) return null;
    if (idle_turns) return t('ascension.stalemate_in', { count: players.length - idle_turns });
    return left <= LAST_TURNS_TOLD ? t('ascension.turns_left', { count: left }) : null;
  });

  async function pick(card: string) {
    await turn.pick(card);
    await tick();
    if (!usingKeyboard() || !turn.isPlaying) return;
    const next = play.pending ? '[data-confirm]' : '[data-target], [data-ready]';
    table.querySelector<HTMLElement>(next)?.focus();
  }

  function putDown() {
    const card = turn.lifted;
    turn.drop();
    if (usingKeyboard()) table.querySelector<HTMLElement>(`[data-card="${card}"]`)?.focus();
  }

  function pass(offer: Offer) {
    turn.drop();
    void turn.take(offer);
  }

  // Back takes away a waiting play; a card with nowhere else to go should sink with it.
  let waiting: Offer | null = null;
  $effect(() => {
    const before = waiting;
    waiting = play.pending;
    if (before?.card === turn.lifted && !waiting && turn.targets.length <= 1) putDown();
  });

  function onkeydown(event: KeyboardEvent) {
    if (isForSomethingElse(event) || table.closest('[inert]')) return;
    const numbered = bundles(play, hand ?? [])[Number(event.key) - 1];
    if (numbered) void pick(numbered.card.id);
    else if (event.key.toLowerCase() === 'p' && skip && !event.repeat) pass(skip);
    else if (!steer(table, event.key)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div
  class={['ascension', { watching: !hand }]}
  data-players={players.length}
  data-step={turn.step}
  aria-busy={play.busy}
  bind:this={table}
>
  <div class="dock">
    <svg class="waves" aria-hidden="true">
      <pattern id="ascension-waves" width="48" height="24" patternUnits="userSpaceOnUse">
        {#each [[0, 12], [48, 12], [24, 24], [0, 36], [48, 36]] as [x, y] (`${x} ${y}`)}
          {#each [24, 17, 10] as r (r)}<circle cx={x} cy={y} {r} />{/each}
        {/each}
      </pattern>
      <rect width="100%" height="100%" fill="url(#ascension-waves)" />
    </svg>
    {#if hand}<div class="hand-room"><Hand {turn} onpick={pick} /></div>{/if}
    <div class="prompt-room">
      <Prompt
        {play}
        title={heading(play)}
        text={instruction(turn)}
        confirmText={play.pending && forecast(play, play.pending)}
        onback={turn.lifted ? putDown : null}
        ondrop={() => turn.lower()}
      >
        {#if turn.ready}
          {const offer = $derived(turn.ready)}
          <button class="button primary" data-choice data-ready onclick={() => turn.take(offer)}>
            {t(`ascension.button.${turn.step === 'react' ? 'react' : 'play'}`)}
          </button>
        {:else if skip && !turn.lifted}
          <button
            class={[
              'button',
              { primary: play.choices.length === 1, beckon: turn.suggested === skip },
            ]}
            data-choice
            data-skip
            onclick={() => pass(skip)}
          >
            {skipLabel(skip)}
          </button>
        {/if}
      </Prompt>
      {#if hand && !play.outcome && !play.source.locked}<p class="keys">
          {#each Object.entries(KEYS) as [does, key] (does)}<span>
              <kbd>{key}</kbd>
              {t(`ascension.key.${does}`)}
            </span>{/each}
        </p>{/if}
    </div>
  </div>
  <div class="valley">
    <Valley />
    <p class="cartouche" lang="ja" aria-hidden="true">{t('ascension.cartouche')}</p>
    {#each players.keys() as seat (seat)}
      {const after = $derived((seat - (play.seat ?? 0) + players.length) % players.length)}
      <div
        class="site {SITES[players.length][after]}"
        style:--after={after}
        style:--seats={players.length}
      >
        <Village {turn} {seat} {round} />
      </div>
    {/each}
    <div class="piles-room"><Piles {play} /></div>
    {#if warning}<p class="warning chip gold">{warning}</p>{/if}
    {#if threat}<p class="threat" data-overlay><CardLine {play} card={threat} /></p>{/if}
    {#if turn.step === 'recover'}<Recovery {turn} />{/if}
    {#if reading}<p class={['reading', { printed: !reading.does }]} data-overlay>
        <strong>{nameOf(reading)}</strong>
        {textOf(play, reading)}
      </p>{/if}
    <Glimpse {play} hidden={nearIsNeeded} />
  </div>
  <Flights {play} />
</div>

<style>
  .waves {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  circle {
    fill: var(--water);
    stroke: var(--ripple);
    stroke-width: 1.2;
  }

  .cartouche {
    position: absolute;
    top: var(--space-3);
    right: var(--space-3);
    padding: 0.5em 0.25em;
    border: 3px double var(--paper);
    background: var(--vermilion);
    color: var(--paper);
    font: 700 1.05rem / 1.2 var(--font-display);
    letter-spacing: 0.1em;
    writing-mode: vertical-rl;
  }

  .warning {
    position: absolute;
    top: var(--space-1);
    left: var(--space-1);
    z-index: 4;
  }

  .reading {
    position: absolute;
    inset: auto var(--space-1) 2px;
    max-width: 28rem;
    margin: auto;
    z-index: 2;
    align-content: center;
    min-height: 2.3rem;
    padding: 2px var(--space-2) 5px;
    border: 1px solid var(--print);
    border-radius: 6px;
    background: var(--paper);
    color: var(--print);
    font-size: clamp(12px, 2cqw, 14px);
    line-height: 1.25;
    text-align: center;
    pointer-events: none;
  }

  .threat {
    position: absolute;
    inset: var(--space-1) var(--space-1) auto;
    z-index: 5;
    width: fit-content;
    max-width: 28rem;
    margin: auto;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border: 2px solid var(--vermilion);
    border-radius: 6px;
    background: var(--paper);
    box-shadow: var(--shadow-lg);
    color: var(--print);
    pointer-events: none;
  }

  .keys {
    flex-wrap: wrap;
    gap: 3px var(--space-3);
    justify-content: center;
    color: var(--paper);
    font-size: var(--text-xs);
  }

  kbd {
    padding: 0 4px;
    border-radius: 3px;
    background: var(--paper);
    color: var(--print);
    font: inherit;
    font-weight: 700;
  }
</style>
