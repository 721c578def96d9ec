<!-- A designed card's picture as a badge, which tells it from others where it stands. -->
<script lang="ts">
  import type { Card } from '../model/cards';
  import { art, pictureOf } from './pictures';

  const { card }: { card: Card } = $props();
</script>

<span class="emblem"><img src={art(pictureOf(card))} alt="" draggable="false" /></span>

<style>
  .emblem {
    position: absolute;
    aspect-ratio: 1;
    overflow: hidden;
    border: 1px solid var(--print);
    border-radius: var(--emblem-radius, 50%);
    background: var(--paper);
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 26%;
    scale: 1.55;
  }
</style>
