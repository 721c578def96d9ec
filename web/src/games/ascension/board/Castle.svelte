<!-- The stack on its stone base, inside the outline of what is still to build. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import CastleCard from '../art/CastleCard.svelte';
  import { land, topple } from '../art/motion';
  import Roof from '../art/Roof.svelte';
  import { cardOf, floorsOf } from '../model/cards';
  import type { Event } from '../schema';
  import type { Turn } from '../turn/turn.svelte';
  import Structure from './Structure.svelte';

  const { turn, seat, round }: { turn: Turn; seat: number; round: Event[] } = $props();
  const play = $derived(turn.play);
  const { castle, height, roof } = $derived(play.view.players[seat]);
  const goal = $derived(play.view.castle_height);
  const pending = $derived(seat === play.seat ? play.pending : null);
  const rising = $derived(
    pending?.kind === 'build' && pending.place.row === 'castle' ? pending : null,
  );
  const planned = $derived(rising?.height ?? height);
  const storeys = $derived.by(() => {
    let level = 0;
    return castle.map((structure) => {
      const card = cardOf(play, structure.card);
      level += floorsOf(card);
      return { structure, card, level: level - floorsOf(card) };
    });
  });
  const progress = $derived(t('ascension.height', { height, goal }));
</script>

<div class="castle" style:--goal={Math.max(goal, planned)} data-anchor="castle-{seat}">
  {#each { length: Math.max(0, goal - planned) }, step (step)}
    <svg
      class="level"
      style:--level={planned + step}
      viewBox="0 0 90 30"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="plan" d="M15 30V11h-4Q3 11 1 4q11 2 16-4h56q5 6 16 4-2 7-10 7h-4v19" />
    </svg>
  {/each}
  {#key roof}
    <div
      class={['level roof', { rising: pending?.kind === 'roof' }]}
      data-anchor="roof-{seat}"
      style:--level={roof ? height : Math.max(goal, planned)}
      in:land={play}
    >
      <Roof planned={!roof && pending?.kind !== 'roof'} />
    </div>
  {/key}
  <button
    class="base"
    tabindex="-1"
    {@attach tip(() => ({ title: progress, text: t('ascension.height_note', { goal }) }))}
  >
    <svg viewBox="0 0 90 16" preserveAspectRatio="none" aria-hidden="true">
      <path d="M2 16q8-6 10-16h66q2 10 10 16z" fill="var(--stone)" />
      <path d="M9 8h72M22 0v8M34 0v8M56 0v8M68 0v8M16 8v8M28 8v8M62 8v8M74 8v8" opacity="0.4" />
    </svg>
    <span class="spoken-only">{progress}</span><b
      aria-hidden="true"
      class={{ ready: height >= goal }}
    >
      {height}/{goal}
    </b>
  </button>
  {#each storeys as { structure, card, level }, index (structure.key)}
    <div
      class="level"
      style:--level={level}
      style:--floors={floorsOf(card)}
      in:land={play}
      out:topple={play}
    >
      <Structure {turn} {structure} {round} places={[{ seat, row: 'castle', index }]}>
        <CastleCard {card} />
      </Structure>
    </div>
  {/each}
  {#if rising}
    {const card = $derived(cardOf(play, rising.card))}
    <div class="level rising" style:--level={height} style:--floors={floorsOf(card)}>
      <CastleCard {card} />
    </div>
  {/if}
</div>

<style>
  .castle {
    position: absolute;
    bottom: var(--ground);
    left: var(--castle-at);
    width: var(--castle-width);
    height: calc(var(--floor) * (var(--goal) + 0.5));
    translate: -50%;
  }

  .level {
    position: absolute;
    bottom: calc(var(--floor) * (var(--level) + 0.5));
    left: 50%;
    width: calc(100% - 24% * var(--level) / var(--goal));
    height: calc(var(--floor) * var(--floors, 1));
    overflow: visible;
    translate: -50%;
    transition:
      bottom 0.3s ease-in 0.6s,
      width 0.3s 0.6s;
  }

  .level:focus-within {
    z-index: 2;
  }

  .roof {
    --floors: 1.25;
    pointer-events: none;
  }

  .castle :global(.plan) {
    fill: var(--plan-wash);
    stroke: var(--plan);
    stroke-dasharray: 3 4;
    stroke-opacity: 0.5;
    stroke-width: 1.2;
    vector-effect: non-scaling-stroke;
  }

  .rising {
    opacity: 0.85;
    filter: drop-shadow(0 0 6px var(--leaf-gold));
    translate: -50% -5px;
  }

  .base {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: calc(var(--floor) * 0.5);
    cursor: help;
  }

  .base svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: var(--print);
    stroke-linejoin: round;
  }

  b {
    position: absolute;
    /* In a small scene the yard begins just under the base. */
    top: min(max(1px, 50% - 0.65em), 100% - 0.8em);
    left: 50%;
    padding: 0 0.4em;
    border: 1px solid var(--print);
    border-radius: 3px;
    background: var(--paper);
    color: var(--print);
    font-size: clamp(12px, var(--floor) * 0.32, 18px);
    line-height: 1.15;
    translate: -50%;
  }

  .ready {
    background: var(--vermilion);
    color: var(--paper);
  }
</style>
