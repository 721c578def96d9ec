<!-- Who lives in a village, and what is known of their hand. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import { t } from '$/i18n/index.svelte';
  import SeatName from '$/table/SeatName.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { art, pictureOf } from '../art/pictures';
  import Spread from '../art/Spread.svelte';
  import { cardOf, deckOf } from '../model/cards';
  import type { AscensionPlay } from '../model/play';
  import { listed } from '../words/names';

  const MOST_DRAWN = 8;

  const { play, seat, compact }: { play: AscensionPlay; seat: number; compact: boolean } = $props();
  const { hand_size: count, known, seen } = $derived(play.view.players[seat]);
  const name = $derived(play.name(seat));
  const pictures = $derived.by(() => {
    const faces = known.map((card) => pictureOf(cardOf(play, card)));
    const backs = Array<string>(count - known.length).fill('back');
    return [...(count > MOST_DRAWN ? new Set(faces) : faces), ...backs].slice(0, MOST_DRAWN);
  });
  const informed = $derived(known.length > 0 || seen !== null);
  const title = $derived(t('ascension.holds', { name, count }));
  const knowledge = $derived(
    known.length ? t('ascension.known', { cards: listed(play, known) }) : '',
  );
  /** A designed card may have looked, and not the Watchtowers. */
  const designed = $derived(deckOf(play).some((card) => card.does));
  let reading = $state(false);
</script>

<div class={['plate', { moving: play.toMove === seat, compact }]}>
  <SeatName {play} {seat} {compact} />
  {#if seat === play.seat}
    <span class="held">{t('ascension.held', { count, limit: play.view.hand_limit })}</span>
  {:else}
    <button
      aria-haspopup={informed ? 'dialog' : undefined}
      data-anchor="hand-{seat}"
      onclick={() => (reading = informed)}
      {@attach tip(() => (reading ? null : { title, text: knowledge || t('ascension.secret') }))}
    >
      <span class="spoken-only">{title} {knowledge}</span><span class="cards">
        {#each pictures as picture, index (index)}
          <span class={{ known: picture !== 'back' }}><img src={art(picture)} alt="" /></span>
        {/each}
      </span>
      {#if informed}<Eye />{/if}
      <b aria-hidden="true">{count}</b>
    </button>
  {/if}
</div>

{#if reading}
  <Dialog wide {title} onclose={() => (reading = false)}>
    <h3>{t('ascension.known_now')}</h3>
    <Spread {play} cards={known} empty={t('ascension.known_none')} />
    {#if seen}
      <h3 class="later">{t('ascension.seen', { ago: play.view.turn - seen.turn, designed })}</h3>
      <Spread {play} cards={seen.cards} empty={t('ascension.known_none')} />
    {/if}
  </Dialog>
{/if}

<style>
  .plate {
    --mini: 1.75rem;
    position: relative;
    display: flex;
    gap: 0 var(--space-3);
    align-items: center;
    justify-self: center;
    max-width: 100%;
    padding: 3px var(--space-2);
    border: 1px solid var(--print);
    border-bottom: 3px solid var(--eaves);
    border-radius: 6px;
    background: var(--surface);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .plate:not(.compact):has(button) > :global(.seat) {
    max-width: 10.5rem;
  }

  .moving {
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
  }

  .held {
    color: var(--ink-soft);
    white-space: nowrap;
  }

  button {
    display: flex;
    /* The cards close up before the name is cut. */
    flex-shrink: 1000;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-width: 4.5rem;
    height: calc(var(--mini) * 1.4);
  }

  button > :global(svg),
  b {
    flex: none;
  }

  .cards {
    display: flex;
    min-width: 0;
    padding-right: calc(var(--mini) * 0.6);
  }

  .cards:empty {
    width: var(--mini);
    height: 100%;
    border: 1px dashed var(--line-strong);
    border-radius: 3px;
  }

  .cards span {
    width: calc(var(--mini) * 0.4);
    min-width: 2px;
  }

  .cards .known {
    width: calc(var(--mini) * 0.95);
  }

  .cards span:last-child {
    flex: none;
    width: calc(var(--mini) * 0.4);
  }

  img {
    display: block;
    width: var(--mini);
    height: calc(var(--mini) * 1.4);
    object-fit: cover;
    border: 1px solid var(--paper);
    border-radius: 3px;
  }

  .compact {
    --mini: 1.25rem;
    padding: 1px 4px 2px;
    font-size: var(--text-xs);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: min(96%, 11rem);
  }

  .compact button {
    width: 100%;
  }

  .later {
    margin-top: var(--space-3);
  }
</style>
