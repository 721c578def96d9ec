<!-- A Bonus card, with what it is worth now. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { useTileSet } from '../model/tiles';
  import type { CardView } from '../schema';
  import { bonusCard, signed } from '../words/names';
  import MeasureSign from './MeasureSign.svelte';

  /** A card that is not in the castle's hand has no `count` or `points`. */
  const {
    held,
    ...rest
  }: { held: Pick<CardView, 'id'> & Partial<CardView> } & HTMLButtonAttributes = $props();
  const tileSet = useTileSet();
  const { card, title, pays } = $derived(bonusCard(held.id, tileSet.components));
  const explain = () => ({
    title,
    text: [
      pays,
      ...(held.points === undefined ? [] : [t('ludwig.bonus.now', held)]),
      t('ludwig.bonus.rule'),
    ],
  });
</script>

<button
  {...rest}
  class={['bonus', rest.class]}
  data-card={held.id}
  {@attach tip(explain, { tap: !rest.onclick })}
>
  <MeasureSign measure={card} size={30} />
  <span class="words"><b>{title}</b><span>{pays}</span></span>
  {#if held.points !== undefined}<span class="worth">{signed(held.points)}</span>{/if}
</button>

<style>
  .bonus {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: var(--row, var(--tap));
    padding: 2px var(--space-2) 2px var(--space-1);
    border: 1px solid var(--line);
    border-radius: 0.375rem;
    background: var(--lw-card);
    color: var(--lw-text);
    font-size: var(--text-xs);
    line-height: 1.15;
    text-align: left;
  }

  .bonus[data-choice] {
    border-color: var(--gold);
  }

  .bonus[aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
  }

  .bonus > :global(svg) {
    width: var(--sign, 30px);
    height: auto;
  }

  .words {
    display: grid;
    flex: 1;
    font-size: calc(1em * var(--words, 1));
  }

  b {
    font-size: 1.085em;
    font-weight: 600;
  }

  b::first-letter {
    text-transform: uppercase;
  }

  .worth {
    font: var(--text-md) var(--font-display);
  }
</style>
