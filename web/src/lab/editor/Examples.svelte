<!-- Starts a new card from one of the game's expansions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import { copyOf, freshName } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data } from '../draft/types';

  const { draft, row }: { draft: Draft; row: Data } = $props();
  let examples = $state.raw<Data[]>([]);

  untrack(() => Promise.all(draft.game.expansions.map((name) => draft.expansion(name)))).then(
    (all) => {
      const rows = all.flatMap((components) => components[draft.layout.table] as Data[]);
      examples = rows.filter((each) => draft.builder?.builds(each));
    },
    // They are only a help, and the menus say so if the server is out of reach.
    () => {},
  );

  function take(example: Data) {
    const others = draft.rows.filter((each) => each !== row);
    Object.assign(row, copyOf(example), { name: freshName(String(example.name), others) });
    delete row.id;
  }
</script>

<label class="field">
  <span>{t('lab.build.example')}</span>
  <select onchange={({ currentTarget }) => take(examples[Number(currentTarget.value)])}>
    <option selected disabled>{t('lab.build.example.choose')}</option>
    {#each examples as example, index (index)}<option value={index}>{example.name}</option>{/each}
  </select>
</label>
