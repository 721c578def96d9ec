<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { art, pictureOf } from '../art/pictures';
  import Spread from '../art/Spread.svelte';
  import { cardOf } from '../model/cards';
  import type { AscensionPlay } from '../model/play';

  const { play }: { play: AscensionPlay } = $props();
  const { pile, discards } = $derived(play.view);
  const top = $derived(discards.at(-1));
  const lit = $derived(play.spotlight?.kind ?? '');
  let browsing = $state(false);
</script>

{#snippet stack(name: string, count: number, picture?: string)}
  <span class="spoken-only">{t(`ascension.${name}_count`, { count })}</span><span
    class="stack"
    aria-hidden="true"
    style:--depth="{Math.min(5, Math.ceil(count / 6))}px"
    data-anchor={name}
  >
    {#if count && picture}<img src={art(picture)} alt="" />{/if}
    <b>{count}</b>
  </span>
  <span class="label" aria-hidden="true">{t(`ascension.${name}`)}</span>
{/snippet}

<div class="piles">
  <button
    class={{ lit: ['draw', 'rival_draw', 'deal', 'reshuffle'].includes(lit) }}
    {@attach tip(() => ({
      title: t('ascension.pile_count', { count: pile }),
      text: t('ascension.pile_note'),
    }))}
  >
    {@render stack('pile', pile, 'back')}
  </button>
  <button
    class={{ lit: ['discard', 'forfeit', 'recover', 'raid', 'reshuffle'].includes(lit) }}
    aria-haspopup="dialog"
    onclick={() => (browsing = true)}
    {@attach tip(() => ({ text: t('ascension.discards_note') }), { tap: false })}
  >
    {@render stack('discards', discards.length, top && pictureOf(cardOf(play, top)))}
  </button>
</div>

{#if browsing}
  <Dialog
    wide
    title={t('ascension.discards_count', { count: discards.length })}
    onclose={() => (browsing = false)}
  >
    <Spread {play} cards={discards} empty={t('ascension.discards_empty')} />
  </Dialog>
{/if}

<style>
  .piles {
    display: flex;
    flex-direction: var(--piles-flow, row);
    gap: var(--space-2) var(--space-3);
  }

  button {
    display: grid;
    gap: 6px;
    justify-items: center;
    border-radius: 6px;
  }

  .lit {
    filter: drop-shadow(0 0 3px var(--focus)) drop-shadow(0 0 8px var(--focus));
  }

  .stack {
    position: relative;
    width: var(--pile-width);
    aspect-ratio: 63 / 88;
    border-radius: 5px;
    outline: 1.5px dashed var(--plan);
    outline-offset: -2px;
    background: var(--plan-wash);
  }

  .stack:has(img) {
    outline: none;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    border: 2px solid var(--paper);
    border-radius: 5px;
    box-shadow:
      0 0 0 1px var(--print),
      0 var(--depth) 0 var(--paper),
      0 var(--depth) 0 1px var(--print);
  }

  b {
    position: absolute;
    top: -6px;
    right: -8px;
    min-width: 1.7em;
    padding: 0 4px;
    border: 1px solid var(--print);
    border-radius: 1em;
    background: var(--paper);
    color: var(--print);
    font-size: var(--text-xs);
  }

  .label {
    padding: 0 4px;
    border-radius: 4px;
    background: var(--meadow-near);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1.2;
  }
</style>
