<!-- The game's cards or tiles. -->
<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import Undo from '~icons/lucide/undo-2';
  import { t } from '$/i18n/index.svelte';
  import { copyOf, freshName } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data } from '../draft/types';
  import Row from './Row.svelte';

  const { draft }: { draft: Draft } = $props();
  const MANY = 16;
  const game = $derived(draft.game.id);

  let search = $state('');
  let fresh = $state.raw<Data>();
  let removed = $state.raw<{ row: Data; index: number; from: Data[] }>();
  // Settled when the search changes, so that a row does not vanish as it is renamed.
  let hidden = $state.raw<Data[]>([]);

  function find(text: string) {
    search = text;
    const words = text.trim().toLowerCase();
    hidden = draft.rows.filter((row) => !`${Object.values(row)}`.toLowerCase().includes(words));
  }

  function add(model: Data, name: string, index: number) {
    const row: Data = { ...copyOf(model), name: freshName(name, draft.rows) };
    delete row.id;
    draft.rows.splice(index, 0, row);
    fresh = draft.rows[index];
  }

  function remove(row: Data) {
    const index = draft.rows.indexOf(row);
    removed = { row: copyOf(row), index, from: draft.rows };
    draft.rows.splice(index, 1);
  }

  function restore() {
    if (removed) draft.rows.splice(removed.index, 0, removed.row);
    removed = undefined;
  }
</script>

<div class="tools">
  <p class="soft">{t(`${game}.lab.${draft.layout.table}.intro`)}</p>
  {#if draft.rows.length > MANY || search}
    <input
      type="search"
      aria-label={t('lab.search')}
      placeholder={t('lab.search')}
      bind:value={() => search, find}
    />
  {/if}
  {#if removed?.from === draft.rows}
    <button class="button" onclick={restore}>
      <Undo />{t('lab.restore', { name: String(removed.row.name) })}
    </button>
  {/if}
  <button
    class="button"
    onclick={() => add(draft.defaultRows[0], t(`${game}.lab.new`), draft.rows.length)}
  >
    <Plus />{t(`${game}.lab.add`)}
  </button>
</div>

{#key draft.checked}<draft.Picture {...draft.checked} />{/key}
<div class="rows">
  {#each draft.rows.filter((row) => !hidden.includes(row)) as row (row)}
    <Row
      {draft}
      {row}
      fresh={row === fresh}
      oncopy={() => add(row, String(row.name), draft.rows.indexOf(row) + 1)}
      onremove={() => remove(row)}
    />
  {:else}
    <p class="soft">{t('lab.nothing_found')}</p>
  {/each}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    margin-bottom: var(--space-3);
  }

  .tools p {
    flex: 100 1 18rem;
  }

  .tools input[type='search'] {
    flex: 1 1 9rem;
    width: 9rem;
  }

  .tools button {
    max-width: 100%;
  }

  .rows {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
    align-items: start;
  }
</style>
