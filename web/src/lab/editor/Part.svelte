<!-- The fields of one table of the components. -->
<script lang="ts">
  import { helpOf, labelOf } from '../draft/data';
  import type { Data } from '../draft/types';
  import Field from './Field.svelte';

  interface Props {
    game: string;
    /** The key that the table stands under. */
    within?: string;
    data: Data;
    original?: Data;
    keys?: string[];
  }

  const { game, within, data, original, keys }: Props = $props();
</script>

<div>
  {#each keys ?? Object.keys(data) as key (key)}
    <Field
      label={labelOf(game, key, within)}
      help={helpOf(game, within ? `${within}.${key}` : key)}
      value={data[key]}
      original={original?.[key]}
      onchange={(value) => Object.assign(data, { [key]: value })}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--space-3) var(--space-2);
    padding-bottom: var(--space-2);
  }
</style>
