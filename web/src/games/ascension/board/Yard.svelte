<!-- A village's Granaries and Watchtowers. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { land, topple } from '../art/motion';
  import { art } from '../art/pictures';
  import { cardOf } from '../model/cards';
  import type { Event, Place, Structure as Built } from '../schema';
  import type { Turn } from '../turn/turn.svelte';
  import Structure from './Structure.svelte';

  /** Beyond this many, structures that are alike share a plot. */
  const PLOTS = 4;

  const { turn, seat, round }: { turn: Turn; seat: number; round: Event[] } = $props();
  const play = $derived(turn.play);
  const player = $derived(play.view.players[seat]);
  const plots = $derived.by(() => {
    const found: Record<string, { structure: Built; places: Place[] }> = {};
    player.yard.forEach((structure, index) => {
      const { card, key, barricade } = structure;
      const look = `${card} ${player.yard.length > PLOTS ? JSON.stringify(barricade) : key}`;
      (found[look] ??= { structure, places: [] }).places.push({ seat, row: 'yard', index });
    });
    return Object.values(found).sort((a, b) => a.structure.card.localeCompare(b.structure.card));
  });
  const { pending } = $derived(play);
  const rising = $derived(
    pending?.kind === 'build' && pending.place.seat === seat && pending.place.row === 'yard'
      ? pending
      : null,
  );
</script>

<div class={['yard', { crowded: plots.length + (rising ? 1 : 0) > PLOTS }]}>
  {#each plots as { structure, places } (structure.key)}
    {const { effect } = $derived(cardOf(play, structure.card))}
    {const working = $derived(effect === 'granary' ? player.granaries : player.watchtowers)}
    <div class="plot" in:land={play} out:topple={play}>
      <Structure
        {turn}
        {structure}
        {places}
        {round}
        note={t(working ? `ascension.working.${effect}` : 'ascension.idle', {
          count: player.draws,
        })}
      >
        <img src={art(`village/${effect}`)} alt="" draggable="false" />
        {#if working}
          <svg viewBox="0 0 12 24" aria-hidden="true">
            <path d="M1 24V0M1 2h9" />
            <path d="M3 2h7v14l-3.5-2L3 16z" fill="var(--vermilion)" />
          </svg>
        {/if}
      </Structure>
    </div>
  {/each}
  {#if rising}
    <div class="plot rising">
      <img src={art(`village/${cardOf(play, rising.card).effect}`)} alt="" />
    </div>
  {/if}
</div>

<style>
  .yard {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    gap: 1px;
    justify-content: center;
    pointer-events: none;
  }

  .plot {
    flex: 0 1 var(--plot);
    min-width: 0;
    height: calc(var(--plot) * 1.2);
    pointer-events: auto;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
  }

  svg {
    position: absolute;
    top: -6%;
    left: 0;
    width: 28%;
    stroke: var(--print);
  }

  .rising {
    opacity: 0.85;
    filter: drop-shadow(0 0 6px var(--leaf-gold));
  }

  @container scene (width >= 14rem) and (aspect-ratio > 0.95) {
    .yard {
      bottom: calc(var(--ground) * 0.4);
      left: calc(var(--castle-at) + var(--castle-width) / 2);
      flex-wrap: wrap-reverse;
      justify-content: start;
    }

    /* A terrace, so that a second row does not hang in the air. */
    .plot {
      background: radial-gradient(50% 9% at 50% 91%, var(--mound) 96%, transparent);
    }

    .crowded .plot {
      flex-basis: calc(var(--plot) * 0.66);
      height: calc(var(--plot) * 0.8);
    }
  }
</style>
