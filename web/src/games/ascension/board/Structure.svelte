<!-- A structure with its Barricade: the thing that is pointed at, and what pointing would do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Ban from '~icons/lucide/ban';
  import Check from '~icons/lucide/check';
  import Crosshair from '~icons/lucide/crosshair';
  import Fence from '~icons/lucide/fence';
  import Grab from '~icons/lucide/grab';
  import Shield from '~icons/lucide/shield';
  import Hat from '~icons/game-icons/pointy-hat';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { land, topple } from '../art/motion';
  import { cardOf } from '../model/cards';
  import { samePlace } from '../model/play';
  import type { Event, Place, Structure } from '../schema';
  import type { Turn } from '../turn/turn.svelte';
  import { forecast } from '../words/moves';
  import { counted, named, tipOf } from '../words/names';

  interface Props {
    turn: Turn;
    structure: Structure;
    /** Where it stands: several places if it is drawn once for several alike. */
    places: Place[];
    round: Event[];
    note?: string | null;
    children: Snippet;
  }

  const { turn, structure, places, round, note = null, children }: Props = $props();
  const play = $derived(turn.play);
  const card = $derived(cardOf(play, structure.card));
  const { barricade } = $derived(structure);
  const offer = $derived(turn.offerAt(places[0]));
  const refusal = $derived(turn.refusalAt(places[0]));
  const chosen = $derived(offer !== undefined && offer.text === play.pending?.text);
  /** A blow is aimed here, and waits for its victim's answer. */
  const threatened = $derived(places.some((place) => samePlace(turn.task?.place, place)));
  const defences = $derived(
    barricade &&
      t('ascension.guarded', { card: named(play, barricade.card), hits: barricade.hits }),
  );
  const label = $derived(
    t('ascension.structure', {
      ...places[0],
      level: places[0].index + 1,
      name: play.name(places[0].seat),
      card: counted(card, places.length),
    }),
  );
  const Sign = $derived.by(() => {
    if (!offer) return refusal ? Ban : threatened ? Crosshair : null;
    if (chosen) return Check;
    if (offer.kind !== 'hit') return offer.kind === 'seize' ? Grab : Fence;
    return { wizard: Hat, barricade: Fence, block: Shield, none: Crosshair }[
      offer.absorbed_by ?? 'none'
    ];
  });

  /** Structures shift as others fall, so an old event's place counts only if the card still fits. */
  const concerns = (event: Event | null) =>
    event !== null &&
    'place' in event &&
    (event.kind === 'build' ? event.card : event.target) === card.id &&
    (event.kind === 'hit' ? event.absorbed_by !== null : event.kind !== 'seize') &&
    places.some((place) => samePlace(event.place, place));

  /** Whether it is this card's turn to work, or the log points at a time when it did. */
  const triggered = $derived.by(() => {
    const event = play.spotlight?.kind === 'trigger' ? play.spotlight : turn.task;
    return card.when === 'each turn' && event?.card === card.id && event.seat === places[0].seat;
  });

  function onclick() {
    if (offer) void turn.take(offer);
    else if (refusal) play.refuse(refusal);
  }
</script>

<button
  class={[
    places[0].row,
    {
      offer,
      chosen,
      absorbed: offer?.kind === 'hit' && offer.absorbed_by,
      threatened: threatened && !offer,
      lit: triggered || concerns(play.spotlight),
      beckon: offer && offer.text === turn.suggested?.text,
    },
  ]}
  tabindex={offer ? 0 : -1}
  data-structure={card.id}
  data-target={offer?.text}
  data-choice={offer ? true : undefined}
  {onclick}
  {@attach tip(() =>
    offer
      ? chosen
        ? null
        : { text: forecast(play, offer) }
      : { ...tipOf(play, card, defences, note), refusal: refusal && play.why(refusal) },
  )}
>
  <span class="spoken-only">{label} {defences} {offer && forecast(play, offer)}</span>
  {@render children()}
  {#if barricade || (chosen && offer?.kind === 'barricade')}
    <span class={['barricade', { planned: !barricade }]} in:land={play} out:topple={play}>
      <svg viewBox="0 0 66 16" preserveAspectRatio="none" aria-hidden="true">
        {#each { length: 7 }, stake (stake)}
          <path
            d="M{1.5 + stake * 9.2} 16V{5 + (stake % 2) * 2}l3.9-5 3.9 5V16z"
            fill="var(--timber)"
          />
        {/each}
        <path d="M0 9.5h66v3H0z" fill="#6b4126" />
      </svg>
      {#if barricade && barricade.hits > 1}<b aria-hidden="true">{barricade.hits}</b>{/if}
    </span>
  {/if}
  {#if places.length > 1}<b class="count" aria-hidden="true">×{places.length}</b>{/if}
  {#if Sign}
    <span class="sign"><Sign /></span>
  {:else if round.some((event) => event.kind !== 'hit' && concerns(event))}
    <svg class="new" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d="M0-7q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z" fill="var(--leaf-gold)" />
    </svg>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    cursor: help;
  }

  .offer {
    background: color-mix(in srgb, var(--leaf-gold) 60%, transparent);
    box-shadow:
      inset 0 0 0 2px var(--leaf-gold),
      0 0 0 1px var(--print),
      0 0 10px var(--leaf-gold);
    cursor: pointer;
  }

  .chosen {
    background: var(--vermilion);
  }

  @media (hover: hover) {
    .offer:hover {
      background: var(--vermilion);
    }
  }

  .lit {
    box-shadow: 0 0 0 3px var(--focus);
  }

  :focus-visible,
  .lit {
    z-index: 2;
  }

  svg {
    overflow: visible;
    stroke: var(--print);
    stroke-linejoin: round;
  }

  .barricade {
    position: absolute;
    inset: auto 9% 0;
    height: calc(var(--floor) * 0.56);
  }

  .yard .barricade {
    inset-inline: 0;
    height: 40%;
  }

  .barricade svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .planned {
    opacity: 0.75;
  }

  b {
    position: absolute;
    bottom: -2px;
    left: -2px;
    padding: 0 3px;
    border: 1px solid var(--print);
    border-radius: 1em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--text-xs);
    line-height: 1.1;
  }

  .count {
    inset: 4% -2px auto auto;
  }

  .sign {
    position: absolute;
    top: 50%;
    right: -0.4em;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 1.65em;
    height: 1.65em;
    border: 1.5px solid var(--paper);
    border-radius: 50%;
    background: var(--print);
    color: var(--paper);
    font-size: clamp(12px, var(--floor) * 0.36, 18px);
    translate: 0 -50%;
  }

  .yard .sign {
    top: 70%;
    right: 0;
  }

  .threatened {
    box-shadow:
      0 0 0 2px var(--vermilion),
      0 0 10px var(--vermilion);
  }

  .offer .sign,
  .threatened .sign {
    background: var(--vermilion);
  }

  .absorbed .sign {
    background: var(--structure);
  }

  .new {
    position: absolute;
    top: 25%;
    right: -2%;
    width: clamp(14px, var(--floor) * 0.5, 26px);
  }
</style>
