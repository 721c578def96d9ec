<!-- Everyone at the table, with what is public: banners and cards, and at the end their gold. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { t } from '$/i18n/index.svelte';
  import SeatName from '$/table/SeatName.svelte';
  import { ms } from '$/ui/motion';
  import { tip } from '$/ui/tip.svelte';
  import Token from '../art/Token.svelte';
  import type { ArkadiaPlay } from '../model/play';
  import Banners from './Banners.svelte';

  const { play, compact }: { play: ArkadiaPlay; compact: boolean } = $props();

  /** The gold from a sale that has only just been made. */
  const takings = (seat: number) =>
    play.fresh.reduce(
      (sum, event) => sum + (event.kind === 'sell' && event.seat === seat ? event.gold : 0),
      0,
    );
</script>

<ol class={['seats', { compact }]} aria-label={t('arkadia.seats')}>
  {#each play.view.players as { banners, banners_spent, hand_size }, seat (seat)}
    {const cards = $derived(t('arkadia.seat.cards', { count: hand_size }))}
    {const text = $derived([
      t('arkadia.banners.count', { banners, spent: banners_spent }),
      cards,
      ...(play.outcome ? [] : [t('arkadia.seat.secret')]),
    ])}
    <li
      class={{ moving: seat === play.toMove }}
      style:--colour="var(--seat-{seat})"
      data-seat={seat}
      {@attach tip(() => ({ title: play.name(seat), text }))}
    >
      <SeatName {play} {seat} {compact} />
      <span class="holdings">
        <Banners {play} {seat} />
        {#if play.outcome && play.outcome.reason !== 'resigned'}
          <span
            class="amount"
            role="img"
            aria-label={t('arkadia.gold', { gold: play.outcome.scores[seat] })}
          >
            <Token coin />{play.outcome.scores[seat]}
          </span>
        {:else if takings(seat)}
          <span
            class="amount"
            role="img"
            aria-label={t('arkadia.gold', { gold: takings(seat) })}
            in:scale={{ start: 2.5, duration: ms(700) }}
          >
            <Token coin />+{takings(seat)}
          </span>
        {:else}
          <span class="amount cards" role="img" aria-label={cards}><Token card />{hand_size}</span>
        {/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    min-height: clamp(2rem, 4.6cqh, 2.6rem);
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    transition: background-color 0.3s;
  }

  .moving {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--surface), var(--colour) 16%);
    box-shadow: 0 0 0 1px var(--colour);
  }

  .holdings {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    max-width: 100%;
    --token: 1.3rem;
  }

  .amount {
    display: flex;
    gap: 2px;
    align-items: center;
    font-weight: 600;
    --token: 1.15em;
  }

  .cards {
    color: var(--ink-soft);
  }

  .compact {
    grid-template-columns: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .compact li {
    flex-flow: row wrap;
    gap: 0 var(--space-2);
    align-content: center;
    min-height: 2.4rem;
    padding: 0 var(--space-1);
  }

  .compact .holdings {
    flex: 1 0 100%;
    gap: 2px;
    --token: 1rem;
  }
</style>
