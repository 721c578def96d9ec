<!-- A card with its words beside it, so that they can be read at any size. -->
<script lang="ts">
  import { art, pictureOf } from '../art/pictures';
  import type { Card } from '../model/cards';
  import type { AscensionPlay } from '../model/play';
  import { counted, textOf } from '../words/names';

  const { play, card, count = 1 }: { play: AscensionPlay; card: Card; count?: number } = $props();
</script>

<span class="line">
  <img src={art(pictureOf(card))} alt="" draggable="false" />
  <span><strong>{counted(card, count)}</strong> {textOf(play, card)}</span>
</span>

<style>
  .line {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-size: clamp(12px, 2cqw, 14px);
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }

  img {
    flex: none;
    width: 2.6em;
    aspect-ratio: 63 / 88;
    border: 1px solid var(--print);
    border-radius: 3px;
    object-fit: cover;
  }

  strong {
    display: block;
  }
</style>
