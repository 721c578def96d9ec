<!-- What is left to draw, and so how near the end is. -->
<script lang="ts">
  import { list, t } from '$/i18n/index.svelte';
  import Stack from '../art/Stack.svelte';
  import type { View } from '../schema';
  import { tileName } from '../words/names';

  const { view }: { view: View } = $props();
  const onDeck = $derived(
    view.deck_tiles.map(({ room, size }) =>
      room ? tileName(room) : t('ludwig.tile.size', { size }),
    ),
  );
</script>

<div class="stacks">
  {#each view.stacks as stack (stack.size)}<Stack {stack} />{/each}
</div>
{#if onDeck.length}<p>{t('ludwig.supply.on_deck', { tiles: list(onDeck) })}</p>{/if}

<style>
  .stacks {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--space-1) 0;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
