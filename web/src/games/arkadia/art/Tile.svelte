<!-- A building's plot and roofs. Until it is finished, its family's colour fences it. -->
<script lang="ts">
  import { outlinePath } from '../model/geometry';
  import type { Card, Square } from '../schema';
  import { roofscape } from './roofscapes';
  import Shapes from './Shapes.svelte';

  interface Props {
    card: Card;
    cells: Square[];
    finished?: boolean;
  }

  const { card, cells, finished = false }: Props = $props();

  // Each new view brings equal cells in a new array; going by text spares the repainting.
  const identity = $derived(JSON.stringify([card.building, cells]));
  const shapes = $derived(roofscape(...(JSON.parse(identity) as [string, Square[]])));
  const edge = $derived(outlinePath(cells, finished ? 0.5 : 2.6));
</script>

<g class="lamplit" stroke-linejoin="round">
  {#if finished}
    <path d={edge} fill="var(--yard)" stroke="rgb(70 45 20 / 0.28)" />
  {:else}
    <path d={edge} fill="none" stroke="var(--fence-edge, rgb(40 26 14 / 0.6))" stroke-width="5.2" />
    <path d={edge} fill="var(--yard)" stroke="var(--{card.family})" stroke-width="3.6" />
  {/if}
  <Shapes {shapes} />
</g>
