<script lang="ts">
  import { fly } from 'svelte/transition';
  import { t } from '$/i18n/index.svelte';
  import { ms } from '$/ui/motion';
  import { tip } from '$/ui/tip.svelte';
  import { beckons } from '../turn/beckon';
  import { sameCard, type Turn } from '../turn/turn.svelte';
  import type { Card } from '../schema';
  import { cardName } from '../words/names';
  import { cardTip } from '../words/tips';
  import CardFace from './CardFace.svelte';

  const { turn, cards }: { turn: Turn; cards: Card[] } = $props();
  const play = $derived(turn.play);

  /** Tells equal cards apart, so that only a card just drawn flies in. */
  const keyOf = (card: Card, slot: number) =>
    `${card.family} ${card.building} ${cards.slice(0, slot).filter((c) => sameCard(c, card)).length}`;
</script>

<ul class="hand" aria-label={t('arkadia.hand')}>
  {#each cards as card, slot (keyOf(card, slot))}
    {const offer = $derived(turn.deciding ? turn.offerOf(card) : undefined)}
    {const lifted = $derived(turn.tile !== null && turn.slot === slot)}
    {const refusal = $derived(turn.refusal('card', (obstacle) => sameCard(obstacle.card, card)))}
    <li in:fly={{ y: -30, duration: ms(300) }}>
      <button
        class={{
          offered: offer && !turn.tool,
          taken: lifted,
          refused: refusal,
          beckon: beckons(turn, offer?.text) && turn.tile?.lead[0] !== offer?.text,
        }}
        aria-label={cardName(card, play)}
        aria-pressed={lifted}
        data-card={offer?.text ?? ''}
        data-choice={offer && !turn.tool ? true : undefined}
        onclick={() => turn.pickCard(slot)}
        {@attach tip(() => ({ ...cardTip(card, play), refusal: refusal && play.why(refusal) }), {
          tap: !offer,
        })}
      >
        <CardFace {card} {play} />
      </button>
      {#if offer && slot < 10}<kbd aria-hidden="true">{(slot + 1) % 10}</kbd>{/if}
    </li>
  {:else}
    <li class="none soft">{t('arkadia.hand.empty')}</li>
  {/each}
</ul>

<style>
  .hand {
    display: flex;
    gap: var(--gap);
    min-width: 0;
    height: 100%;
  }

  li {
    position: relative;
    flex: 0 1 min(7.4rem, (100% - 3 * var(--gap)) / 4);
    min-width: 0;
  }

  .none {
    flex: 1;
    align-self: center;
    text-align: center;
  }

  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.45rem;
    transition: translate 0.12s;
  }

  .taken {
    translate: 0 -3px;
  }

  .refused {
    filter: grayscale(0.9);
  }

  @media (hover: hover) {
    .offered:hover {
      translate: 0 -3px;
    }
  }

  kbd {
    position: absolute;
    top: 3px;
    left: 3px;
    pointer-events: none;
  }
</style>
