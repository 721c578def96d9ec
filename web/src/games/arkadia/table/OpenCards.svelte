<!-- The face-up cards and the stack. -->
<script lang="ts">
  import { fly } from 'svelte/transition';
  import { t } from '$/i18n/index.svelte';
  import { ms } from '$/ui/motion';
  import { tip } from '$/ui/tip.svelte';
  import { beckons } from '../turn/beckon';
  import { drawFrom } from '../turn/keys';
  import type { Turn } from '../turn/turn.svelte';
  import { cardName } from '../words/names';
  import { cardTip } from '../words/tips';
  import CardFace from './CardFace.svelte';

  const { turn }: { turn: Turn } = $props();
  const play = $derived(turn.play);
  const { open_cards, stack_size, phase } = $derived(play.view);
  const drawing = $derived(play.myTurn && phase === 'draw');
</script>

<ul class="open" aria-label={t('arkadia.open')}>
  {#if !open_cards.length && !stack_size}
    <li class="none soft">{t('arkadia.open.none')}</li>
  {/if}
  {#each [...open_cards, undefined] as card, slot (`${slot} ${card?.family} ${card?.building}`)}
    {const text = $derived(card ? `take ${card.family} ${card.building}` : 'draw')}
    {const offered = $derived(drawing && play.choices.some((choice) => choice.text === text))}
    {const chosen = $derived(play.pending?.text === text)}
    {const label = $derived(
      card ? cardName(card, play) : t('arkadia.stack', { count: stack_size }),
    )}
    <li in:fly={{ x: 40, duration: ms(350) }}>
      <button
        class={{
          offered: offered && !chosen,
          taken: chosen,
          empty: !card && !stack_size,
          beckon: beckons(turn, text),
        }}
        aria-label={label}
        aria-pressed={drawing ? chosen : undefined}
        data-draw={offered ? text : undefined}
        data-choice={offered || undefined}
        onclick={() => drawFrom(turn, slot)}
        {@attach tip(
          () => (card ? cardTip(card, play) : { title: label, text: t('arkadia.open.later') }),
          { tap: !offered },
        )}
      >
        <CardFace {card} {play} />
        {#if !card}<b>{stack_size}</b>{/if}
      </button>
      {#if offered && slot < 10}<kbd aria-hidden="true">{(slot + 1) % 10}</kbd>{/if}
    </li>
  {/each}
</ul>

<style>
  .open {
    display: flex;
    gap: var(--gap);
    justify-content: end;
    height: 100%;
  }

  li {
    position: relative;
    flex: 0 1 min(10rem, 27%);
    min-width: 0;
  }

  .none {
    flex: 1;
    align-self: center;
    text-align: center;
  }

  li:last-child {
    flex: 0 0 min(6rem, 17%);
  }

  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.45rem;
  }

  .empty > :global(span) {
    opacity: 0.25;
  }

  b {
    position: absolute;
    right: 2px;
    bottom: 2px;
    padding: 0 0.35em;
    border-radius: 0.6em;
    background: var(--parchment);
    color: var(--sepia);
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  kbd {
    position: absolute;
    top: -0.4rem;
    left: -0.1rem;
    pointer-events: none;
  }
</style>
