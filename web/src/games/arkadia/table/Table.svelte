<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import Prompt from '$/table/Prompt.svelte';
  import Board from '../board/Board.svelte';
  import '../art/colours.css';
  import { shortcut } from '../turn/keys';
  import Castle from './Castle.svelte';
  import Counter from './Counter.svelte';
  import OpenCards from './OpenCards.svelte';
  import Prices from './Prices.svelte';
  import Screen from './Screen.svelte';
  import Seats from './Seats.svelte';
  import Tools from './Tools.svelte';
  import { Sale } from '../turn/sale.svelte';
  import { confirmation, instruction, nextStep, nothingLeft } from '../turn/steps';
  import { Turn } from '../turn/turn.svelte';
  import type { ArkadiaPlay } from '../model/play';

  const { play }: { play: ArkadiaPlay } = $props();
  const turn = $derived(new Turn(play));
  const sale = $derived(new Sale(turn));

  let [width, height] = $state([0, 0]);
  const layout = $derived.by(() => {
    if (width >= 960 && height >= 620) return 'wide';
    return width >= 560 && width > 1.25 * height ? 'beside' : 'stacked';
  });
  const compact = $derived(layout !== 'wide');
  /** Beside the board there may be height to spare for the picture of the castle. */
  const tall = $derived(layout === 'beside' && height >= 500);
  const step = $derived(nextStep(turn, sale));

  const whose = $derived(`${play.settled.view.turn} ${play.seat}`);
  $effect.pre(() => {
    void whose;
    untrack(() => turn.reset());
  });
  $effect.pre(() => {
    if (!sale.open) untrack(() => sale.reset());
  });

  /** The position that was last stepped past, so that a failure to send is not tried for ever. */
  let skipped: unknown;
  $effect(() => {
    if (play.busy || !nothingLeft(turn) || skipped === play.settled) return;
    skipped = play.settled;
    untrack(() => play.choose('end', { confirmed: true }));
  });
</script>

<svelte:window onkeydown={(event) => shortcut(event, turn, step)} />

<div
  class={['arkadia', layout, { tall }]}
  data-phase={play.view.phase}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <svg class="spoken-only" aria-hidden="true">
    <radialGradient id="arkadia-glow">
      <stop stop-color="#ffd57a" stop-opacity="0.9" />
      <stop offset="0.35" stop-color="#ffb347" stop-opacity="0.4" />
      <stop offset="1" stop-color="#ff9d2e" stop-opacity="0" />
    </radialGradient>
  </svg>
  {#if width}
    <div class="seats"><Seats {play} {compact} /></div>
    <div class="town"><Board {turn} /></div>
    <div class="market">
      <div class="floors"><Castle {play} compact={compact && !tall} /></div>
      <div class="prices"><Prices {turn} {compact} /></div>
      <div class="open">
        {#if !compact}<h2>{t('arkadia.open')}</h2>{/if}
        <OpenCards {turn} />
      </div>
    </div>
    <!-- It lies over the town, but the keyboard finds it next to the button that closes the sale. -->
    {#if sale.open && turn.screen}
      <div class="town counter"><Counter {sale} screen={turn.screen} /></div>
    {/if}
    <div class={['ask', { lasting: play.outcome || play.needsConfirming }]}>
      <Prompt
        {play}
        text={instruction(turn)}
        confirmText={confirmation(turn)}
        onback={turn.holding ? () => turn.drop() : null}
        ondrop={() => {
          turn.reset();
          sale.reset();
        }}
      >
        {#if !compact}<Tools {turn} />{/if}
        {#if step}
          <button
            class={['button primary', { beckon: step.beckons }]}
            data-step={step.id}
            data-choice
            onclick={step.run}
          >
            {step.label}{#if step.id !== 'place' && !compact}<kbd aria-hidden="true">E</kbd>{/if}
          </button>
        {/if}
      </Prompt>
    </div>
    {#if turn.screen?.cards && play.seat !== null}
      <div class="screen"><Screen {turn} seat={play.seat} screen={turn.screen} {compact} /></div>
    {/if}
  {/if}
</div>

<style>
  .arkadia {
    display: grid;
    column-gap: var(--gap);
    height: 100%;
    padding: 0 var(--gap) var(--gap);
    --gap: 0.3125rem;
    --row: clamp(2.8rem, 7cqh, 4.6rem);
  }

  /* Margins in place of row gaps, so that a spectator's missing screen leaves no hole. */
  .arkadia > div {
    min-width: 0;
    min-height: 0;
    margin-top: var(--gap);
  }

  .seats {
    grid-area: seats;
  }

  .town {
    position: relative;
    grid-area: town;
  }

  .counter {
    pointer-events: none;
  }

  .market {
    display: grid;
    grid-area: market;
    grid-template:
      'floors open' var(--row) 'prices prices' var(--row) / calc((100% - 3 * var(--gap)) / 4)
      minmax(0, 1fr);
    gap: var(--gap);
  }

  .floors {
    grid-area: floors;
  }

  .prices {
    grid-area: prices;
  }

  .open {
    grid-area: open;
  }

  /* A long notice grows upwards over its neighbours, so that nothing moves. */
  .ask {
    z-index: 1;
    display: flex;
    flex-direction: column;
    grid-area: ask;
    justify-content: end;
    height: 4.1rem;
  }

  /* These words stay, and nothing is being aimed meanwhile, so the town makes room for them. */
  .arkadia > .lasting {
    height: auto;
    min-height: 4.1rem;
  }

  .ask > :global(*) {
    flex: 1 0 auto;
  }

  .screen {
    grid-area: screen;
    height: clamp(4.7rem, 12cqh, 8rem);
  }

  .stacked {
    grid-template: 'seats' 'town' minmax(0, 1fr) 'market' 'ask' 'screen' / minmax(0, 1fr);
  }

  .beside {
    grid-template:
      'town seats' 'town market' minmax(0, 1fr) 'town ask' 'town screen' / minmax(0, 1fr)
      clamp(21.5rem, 36%, 26rem);
  }

  .beside .market {
    grid-template-rows: minmax(0, 3fr) minmax(2.8rem, 2fr);
  }

  .tall .market {
    grid-template: 'floors' minmax(0, 1fr) 'open' 3.9rem 'prices' 3.2rem / minmax(0, 1fr);
  }

  /* The column is as narrow as a phone, though the screen is not. */
  .beside .ask :global(.prompt) {
    font-size: var(--text-sm);
  }

  .beside .ask :global(.button) {
    padding: 0 var(--space-3);
  }

  .beside .ask :global(.spare) {
    display: none;
  }

  .beside .screen {
    height: clamp(4.6rem, 18cqh, 6.5rem);
  }

  .wide {
    grid-template:
      'town seats' 'town market' minmax(0, 1fr) 'ask market' 'screen market' / minmax(0, 1fr)
      clamp(17.5rem, 25%, 22rem);
    --gap: 0.5rem;
  }

  .wide .market {
    grid-template: 'floors' minmax(0, 1fr) 'prices' minmax(0, 1.15fr) 'open' auto / minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .wide .open {
    display: grid;
    grid-template: auto clamp(4.6rem, 12cqh, 7rem) / minmax(0, 1fr);
    gap: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    --gap: 0.3125rem;
  }

  h2 {
    padding-left: var(--space-1);
    font-size: var(--text-md);
  }

  .wide .screen {
    height: clamp(7rem, 16.5cqh, 9.5rem);
  }
</style>
