<!-- The price track with its rooms, and the Hallways and Stairs beside it. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { fly } from 'svelte/transition';
  import { t } from '$/i18n/index.svelte';
  import { ms } from '$/ui/motion';
  import Shield from '$/ui/Shield.svelte';
  import { tip } from '$/ui/tip.svelte';
  import Coin from '../art/Coin.svelte';
  import Picture from '../art/Picture.svelte';
  import RoomCard from '../art/RoomCard.svelte';
  import { isReading, type LudwigPlay } from '../model/play';
  import { HALLWAY, STAIRS, useTileSet } from '../model/tiles';
  import type { Space } from '../schema';
  import type { Pricing } from '../turn/pricing.svelte';
  import type { Trial } from '../turn/trial.svelte';
  import { marks, shortMarks, tileName, tileTip } from '../words/names';
  import { draggable } from './drag';

  const { play, trial, pricing }: { play: LudwigPlay; trial: Trial; pricing: Pricing } = $props();
  const tileSet = useTileSet();
  const { view } = $derived(play);
  const { spaces } = $derived(pricing);
  const canTry = $derived(play.seat !== null && !play.outcome && !trial.paid && !isReading(play));
  // With a room in hand, a tap tries another.
  const swapping = $derived(pricing.active && !trial.piece);
  const sales = $derived(
    play.events
      .slice(play.events.findLastIndex(({ kind }) => kind === 'round') + 1)
      .flatMap((event) =>
        event.kind === 'buy' && ![HALLWAY, STAIRS].includes(event.tile) ? [event] : [],
      ),
  );
  const lit = $derived(play.spotlight && 'room' in play.spotlight ? play.spotlight.room : null);
  const corridors = $derived([
    { name: HALLWAY, left: view.hallways, price: tileSet.components.hallway.price },
    { name: STAIRS, left: view.stairs, price: tileSet.components.stairs.price },
  ]);

  const offer = (tile: string) =>
    play.choices.find((move) => move.kind === 'buy' && move.tile === tile);

  function refusal(tile: string): string | null {
    const obstacle = play.obstacles.find((move) => move.kind === 'buy' && move.tile === tile);
    return obstacle && !offer(tile) ? play.why(obstacle.refusal) : null;
  }

  function beckons(tile: string): boolean {
    if (pricing.active) return swapping && pricing.wanted === tile;
    return trial.piece?.tile !== tile && play.suggested[0] === `buy ${tile}`;
  }

  function tap(tile: string, { detail }: MouseEvent) {
    pricing.putDown();
    if (trial.piece?.tile !== tile) return canTry && trial.lift(tile);
    // A second click puts it back, but never Enter, which is for building.
    if (detail) trial.drop();
  }

  function note({ price, coins }: Space): string {
    const values = { price, coins, unsold: tileSet.components.money.unsold };
    return t(coins ? 'ludwig.market.coins' : 'ludwig.market.price', values);
  }
</script>

<section
  class="market"
  aria-label={t('ludwig.market.label')}
  style:--cells={spaces.length + 1}
  style:--half={Math.ceil((spaces.length + 1) / 2)}
>
  <div class="layer" aria-hidden="true">
    {#each spaces as { price, room, priced }, index (index)}
      {const sale = $derived(sales.find((event) => event.price === price))}
      <div class="space">
        <span class={['tag', { unsettled: !priced && !pricing.active }]}>{marks(price)}</span>
        <span class="bed">
          {#if sale && !room}
            <Shield seat={sale.seat} /><b>{t('ludwig.market.sold')}</b>{tileName(sale.tile)}
          {/if}
        </span>
      </div>
    {/each}
  </div>
  <div class="layer">
    {#each spaces as space, index (space.room ?? index)}
      {const { room, coins } = $derived(space)}
      <div
        class={['slot', { pricing: swapping }]}
        animate:flip={{ duration: ms(320) }}
        in:fly={{ y: room ? 24 : 0, duration: ms(350) }}
      >
        {#if room}
          <RoomCard
            {room}
            class={{ beckon: beckons(room) }}
            note={note(space)}
            refusal={refusal(room)}
            explainsOnTap={!canTry || swapping}
            aria-pressed={[trial.piece?.tile, pricing.lifted, lit].includes(room)}
            data-choice={!trial.piece && (pricing.active || offer(room)) ? '' : undefined}
            onclick={(event) => (swapping ? pricing.tap(room) : tap(room, event))}
            {@attach swapping && draggable((other) => pricing.swap(room, other))}
          />
          {#if coins}
            <span class="coins" aria-hidden="true">
              <Coin />{shortMarks(coins)}
            </span>
          {/if}
        {/if}
      </div>
    {/each}
    <div class="corridors">
      {#each corridors as { name, left, price } (name)}
        <button
          class={{ beckon: beckons(name), refused: refusal(name) || !left }}
          aria-pressed={trial.piece?.tile === name}
          data-corridor={name}
          data-choice={!trial.piece && offer(name) ? '' : undefined}
          onclick={(event) => tap(name, event)}
          {@attach tip(
            () => ({ ...tileTip(tileSet.tile(name), tileSet.components), refusal: refusal(name) }),
            { tap: !canTry },
          )}
        >
          <span class="line"><b>{tileName(name)}</b>×{left}</span>
          <span class="picture"><Picture tile={tileSet.tile(name)} /></span>
          <span>{marks(price)}</span>
        </button>
      {/each}
    </div>
  </div>
</section>

<style>
  .market {
    --columns: var(--half);
    --tag: 1.125rem;

    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding: 3px;
    border-radius: 0.375rem;
    background: var(--lw-cloth);
    box-shadow:
      0 0 0 1px #8a6a24,
      0 1px 5px rgb(0 0 0 / 0.5);
  }

  .layer {
    display: grid;
    grid-area: 1 / 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px 3px;
  }

  .space {
    display: grid;
    grid-template-rows: var(--tag) minmax(0, 1fr);
  }

  .tag {
    padding-left: 2px;
    color: #ffdf8a;
    font: var(--text-sm) / var(--tag) var(--font-display);
  }

  .unsettled {
    color: #c3cfe2;
  }

  .bed {
    display: grid;
    place-content: center;
    justify-items: center;
    overflow: hidden;
    border: 1px dashed #7f97bb;
    border-radius: 0.3rem;
    color: #dbe5f5;
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }

  @container market (width < 42rem) and (height < 10rem) {
    .bed b {
      display: none;
    }
  }

  .bed :global(svg) {
    filter: drop-shadow(0 0 1px #fff);
  }

  .slot {
    position: relative;
    padding-top: var(--tag);
  }

  .pricing :global(.card) {
    cursor: grab;
    touch-action: none;
  }

  .coins {
    position: absolute;
    top: 1px;
    right: 0;
    display: flex;
    gap: 1px;
    align-items: center;
    height: 1.125rem;
    padding: 0 4px 0 2px;
    border-radius: 1rem;
    background: #2a1c00;
    box-shadow: 0 0 0 1px var(--lw-brass);
    color: #ffe9ad;
    pointer-events: none;
    white-space: nowrap;
    font-size: var(--text-xs);
    font-weight: 700;

    /* Beside a long price there is room only for the coin itself. */
    @container market (width < 56rem) {
      padding: 0 3px;
      background: #f0bf45;
      box-shadow: 0 0 0 1px #7a5408;
      color: #2a1c00;

      :global(svg) {
        display: none;
      }
    }
  }

  .corridors {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: 3px;
    padding-top: 2px;
  }

  .corridors button {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 0 2px;
    align-items: center;
    padding: 3px;
    border-radius: 0.3rem;
    background: var(--lw-card);
    color: var(--lw-text);
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .corridors [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--lw-joined);
  }

  .line {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
  }

  .picture {
    height: 100%;
  }

  .refused .picture {
    opacity: 0.4;
  }

  @container market (width > 42rem) {
    .market {
      --columns: var(--cells);
      --tag: 1.6rem;

      padding: 2px var(--space-2) var(--space-2);
    }

    .layer {
      grid-template-columns: repeat(var(--columns), minmax(0, 11rem));
      justify-content: center;
      gap: 0.75cqw;
    }

    .tag {
      font-size: clamp(var(--text-sm), 1.7cqw, 1.125rem);
    }

    .coins {
      top: calc(var(--tag) - 0.8rem);
      right: 2px;
    }

    .corridors {
      gap: 0.4rem;
      padding-top: 0.4rem;
    }

    .corridors button {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      padding: var(--space-1) 0.4rem;
    }
  }
</style>
