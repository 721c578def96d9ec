<!-- A card on the Lab page. -->
<script lang="ts" module>
  import { ask } from '$/api/client';
  import type { CardRow, Faces } from '../schema';

  // One question serves all of a deck's pictures.
  const asked = new WeakMap<CardRow[], Promise<Faces>>();

  function facesOf(cards: CardRow[]): Promise<Faces> {
    if (!asked.has(cards)) asked.set(cards, ask<Faces>('ascension', 'faces', { cards }));
    return asked.get(cards)!;
  }
</script>

<script lang="ts">
  import type { AscensionPlay } from '../model/play';
  import type { Face } from '../schema';
  import Preview from './Preview.svelte';

  interface Props extends Pick<AscensionPlay, 'options' | 'components'> {
    row?: CardRow;
  }

  const { row, options, components }: Props = $props();
  /** It stays while the next is asked for, so that the picture does not flicker. */
  let designed = $state.raw<{ card: CardRow; face: Face }>();

  $effect(() => {
    const card = row;
    if (!card?.does) return;
    facesOf(components.cards).then(
      ({ faces }) => card === row && (designed = { card, face: faces[card.id] }),
      // The page's own check tells of a server that is out of reach.
      () => {},
    );
  });
</script>

{#if row}
  <div>
    {#if !row.does}
      <Preview {options} card={row} />
    {:else if designed}
      <Preview {options} {...designed} />
    {/if}
  </div>
{/if}

<style>
  div {
    width: 7.8rem;
    aspect-ratio: 63 / 88;
  }
</style>
