<!-- A card as the table will show it, as wide as its parent. -->
<script lang="ts">
  import CardFace from '../art/CardFace.svelte';
  import '../art/theme.css';
  import type { AscensionPlay } from '../model/play';
  import type { CardRow, Face } from '../schema';

  interface Props {
    options: AscensionPlay['options'];
    card: CardRow;
    face?: Face;
  }

  const { options, card, face }: Props = $props();
</script>

<div data-game="ascension">
  <CardFace play={{ options } as AscensionPlay} card={{ ...card, face }} />
</div>
