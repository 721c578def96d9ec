<!-- The Favors or Bonus cards in the box, to choose from. -->
<script lang="ts">
  import MeasureSign from '../../art/MeasureSign.svelte';
  import type { Measure } from '../../model/tiles';
  import { measured } from '../../words/names';
  import Choices from './Choices.svelte';

  interface Props {
    goals: Measure[];
    chosen: string[];
    ontoggle: (id: string) => void;
  }

  const { goals, chosen, ontoggle }: Props = $props();
</script>

<Choices items={goals} {chosen} width={8.5} {ontoggle}>
  {#snippet children(goal)}
    <MeasureSign measure={goal} size={30} /><span>{measured(goal)}</span>
  {/snippet}
</Choices>

<style>
  span::first-letter {
    text-transform: uppercase;
  }
</style>
