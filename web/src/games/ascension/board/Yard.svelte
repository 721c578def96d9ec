<!-- A village's Granaries, Watchtowers and designed structures. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Building from '../art/Building.svelte';
  import { land, topple } from '../art/motion';
  import { cardOf, type Card } from '../model/cards';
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

  function isWorking({ id, effect }: Card): boolean {
    if (!effect) return player.working?.includes(id) ?? false;
    return effect === 'granary' ? player.granaries : player.watchtowers;
  }

  function noteOf(card: Card): string | null {
    if (card.when === 'destroyed') return null;
    if (!isWorking(card)) return t('ascension.idle');
    return t(`ascension.working.${card.effect ?? 'designed'}`, { count: player.draws });
  }
</script>

<div class={['yard', { crowded: plots.length + (rising ? 1 : 0) > PLOTS }]}>
  {#each plots as { structure, places } (structure.key)}
    {const card = $derived(cardOf(play, structure.card))}
    <div class="plot" in:land={play} out:topple={play}>
      <Structure {turn} {structure} {places} {round} note={noteOf(card)}>
        <Building {card} />
        {#if isWorking(card)}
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
      <Building card={cardOf(play, rising.card)} />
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
