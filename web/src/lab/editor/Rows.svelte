<!-- The game's cards or tiles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Plus from '~icons/lucide/plus';
  import Sparkles from '~icons/lucide/sparkles';
  import Undo from '~icons/lucide/undo-2';
  import { t } from '$/i18n/index.svelte';
  import { copyOf, freshName } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data } from '../draft/types';
  import Builder from './Builder.svelte';
  import Row from './Row.svelte';

  const { draft }: { draft: Draft } = $props();
  const MANY = 16;
  const game = $derived(draft.game.id);

  let search = $state('');
  let fresh = $state.raw<Data>();
  let removed = $state.raw<{ row: Data; index: number; from: Data[] }>();
  // Settled when the search changes, so that a row does not vanish as it is renamed.
  let hidden = $state.raw<Data[]>([]);
  // The address names the card that is open, so that a reload or the way back from a table finds it.
  const asked = new URLSearchParams(location.search).get('card');
  let building = $state.raw(untrack(() => draft.rows.find((_, index) => `${index}` === asked)));

  function build(row?: Data) {
    building = row;
    const query = row ? `?card=${draft.rows.indexOf(row)}` : '';
    history.replaceState(history.state, '', location.pathname + query);
  }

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
    if (draft.builder?.builds(fresh)) build(fresh);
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
  {#if draft.builder}
    {const starter = $derived(draft.builder.starter as Data)}
    <button
      class="button primary"
      onclick={() => add(starter, t(`${game}.lab.new`), draft.rows.length)}
    >
      <Sparkles />{t('lab.build.invent')}
    </button>
  {/if}
</div>

{#if building && draft.builder?.builds(building)}
  <Builder
    {draft}
    builder={draft.builder}
    row={building}
    fresh={building === fresh}
    onclose={() => build()}
  />
{/if}

{#key draft.checked}<draft.Picture {...draft.checked} />{/key}
<div class="rows">
  {#each draft.rows.filter((row) => !hidden.includes(row)) as row (row)}
    <Row
      {draft}
      {row}
      fresh={row === fresh}
      onbuild={() => ((fresh = undefined), build(row))}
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
