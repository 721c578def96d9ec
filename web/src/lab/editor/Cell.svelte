<!-- The field for one column of a row. -->
<script lang="ts">
  import type { Column } from '$/api/schema';
  import { choiceName, helpOf, holderOf, labelOf, namesake } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data, Json } from '../draft/types';
  import Field from './Field.svelte';

  const { draft, row, column }: { draft: Draft; row: Data; column: Column } = $props();
  const game = $derived(draft.game.id);
  const { name, path } = $derived(column);
  const original = $derived(namesake(row, draft.defaultRows));

  const cell = (data: Data) => holderOf(data, path)[path.at(-1)!];

  function put(value: Json) {
    // Without an id, the server makes one from the name.
    if (name === 'id' && !value) delete row.id;
    else holderOf(row, path)[path.at(-1)!] = value;
  }
</script>

<Field
  label={labelOf(game, name)}
  help={helpOf(game, name)}
  value={cell(row) ?? ''}
  original={original && cell(original)}
  sample={cell(draft.defaultRows[0])}
  {column}
  nameOf={(choice) => choiceName(game, name, choice)}
  onchange={put}
/>
