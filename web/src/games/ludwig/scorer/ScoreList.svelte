<!-- The score, tile by tile in build order, with the means to move, replace or remove each. -->
<script lang="ts">
  import Move from '~icons/lucide/move';
  import Replace from '~icons/lucide/arrow-right-left';
  import Remove from '~icons/lucide/trash-2';
  import { t } from '$/i18n/index.svelte';
  import Badge from '../art/Badge.svelte';
  import { useTileSet } from '../model/tiles';
  import { tileName } from '../words/names';
  import type { Draft } from './draft.svelte';

  const { draft, onpoint }: { draft: Draft; onpoint: (index: number | null) => void } = $props();
  const tileSet = useTileSet();
  const { file, score } = $derived(draft.now!);
  const fault = $derived('illegal' in score ? score : null);
  const named = (label: string) => ({ 'aria-label': label, title: label });
</script>

<ol class="scores">
  {#each file.tiles as laid, index (laid)}
    {const { name: tile, down = false } = $derived(laid)}
    {const built = $derived(score.castle.tiles[index])}
    {const name = $derived(tileName(tile, down))}
    <li class={{ fault: index === fault?.tile }} data-row={tile}>
      <button
        class="name"
        onclick={() => onpoint(index)}
        onfocus={() => onpoint(index)}
        onblur={() => onpoint(null)}
        onmouseenter={() => onpoint(index)}
        onmouseleave={() => onpoint(null)}
      >
        <span class="number">{index + 1}</span>
        <Badge type={tileSet.tile(tile).type} size={22} />
        <span class="words">
          {name}
          {#if index === fault?.tile}<small>{t(`ludwig.refusal.${fault.illegal}`)}</small>
          {:else if !built}<small>{t('ludwig.scorer.unscored')}</small>
          {:else if built.complete}<small>{t('ludwig.scorer.complete')}</small>{/if}
        </span>
        <b data-score>{built?.score}</b>
      </button>
      {#if index}
        <button
          class="button small quiet icon"
          {...named(t('ludwig.scorer.move', { name }))}
          onclick={() => draft.lift({ tile, down }, laid)}
        >
          <Move />
        </button>
        <button
          class="button small quiet icon"
          {...named(t('ludwig.scorer.replace', { name }))}
          onclick={() => draft.replace(laid)}
        >
          <Replace />
        </button>
        <button
          class="button small quiet icon"
          {...named(t('ludwig.scorer.remove', { name }))}
          onclick={() => draft.remove(laid)}
        >
          <Remove />
        </button>
      {/if}
    </li>
  {/each}
</ol>
<p class="soft">{t('ludwig.scorer.limits')}</p>

<style>
  .scores {
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, 2.25rem);
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  .name {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.5rem;
    padding-right: var(--space-2);
    outline-offset: -3px;
    line-height: 1.15;
    text-align: left;
  }

  .number {
    min-width: 1.1rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: right;
  }

  .words {
    display: grid;
    flex: 1;
  }

  small {
    font-size: var(--text-xs);
  }

  li:not(.fault) small {
    color: var(--ink-soft);
  }

  b {
    font: var(--text-md) var(--font-display);
  }

  p {
    padding: var(--space-2) var(--space-3);
  }
</style>
