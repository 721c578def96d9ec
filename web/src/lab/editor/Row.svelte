<!-- One card or tile: its picture and numbers, with the rest folded away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Copy from '~icons/lucide/copy-plus';
  import Pencil from '~icons/lucide/pencil-ruler';
  import Trash from '~icons/lucide/trash-2';
  import type { Column } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { namesake } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data } from '../draft/types';
  import ArtField from './ArtField.svelte';
  import Cell from './Cell.svelte';
  import { columnsOf, takesArt } from './columns';

  interface Props {
    draft: Draft;
    row: Data;
    /** Whether it has just been added, and so opens ready to be named. */
    fresh: boolean;
    onbuild: () => void;
    oncopy: () => void;
    onremove: () => void;
  }

  const { draft, row, fresh, onbuild, oncopy, onremove }: Props = $props();
  const game = $derived(draft.game.id);
  const [nameColumn] = $derived(draft.layout.columns);
  const columns = $derived(columnsOf(draft, row));
  const original = $derived(namesake(row, draft.defaultRows));
  // A draft may open with a fault, and so before any of it has been checked.
  const pictured = $derived(
    draft.checkedRows.length ? draft.checkedRows.find(([typed]) => typed === row)?.[1] : original,
  );
  let open = $state(false);

  const idLast = (a: Column, b: Column) => Number(a.name === 'id') - Number(b.name === 'id');

  function greet(input: HTMLInputElement) {
    if (!fresh || untrack(() => draft.builder?.builds(row))) return;
    open = true;
    input.focus();
    input.select();
    input.scrollIntoView({ block: 'center' });
  }
</script>

<div class="panel" role="group" aria-label={String(row.name)}>
  <div class="title">
    <input
      aria-label={t('lab.key.name')}
      maxlength={nameColumn.high}
      bind:value={() => row.name, (name) => (row.name = name)}
      onchange={() => (row.name = String(row.name).trim())}
      {@attach greet}
    />
    {#if !original}<span class="chip gold">{t('lab.new')}</span>{/if}
    <button class="button quiet icon" aria-label={t('lab.copy')} onclick={oncopy}><Copy /></button>
    <button class="button quiet icon" aria-label={t('lab.remove')} onclick={onremove}>
      <Trash />
    </button>
  </div>
  <div class="picture" aria-hidden="true">
    {#if pictured}<draft.Picture {...draft.checked} row={pictured} />{/if}
  </div>
  <div class="numbers">
    {#each columns.filter(({ kind }) => kind === 'number') as column (column.name)}
      <Cell {draft} {row} {column} />
    {/each}
  </div>
  {#if takesArt(draft)}
    <ArtField
      art={String(row.art ?? '')}
      onchange={(art) => (art ? (row.art = art) : delete row.art)}
    />
  {/if}
  {#if draft.builder?.builds(row)}
    <button class="button build" onclick={onbuild}><Pencil />{t('lab.build.edit')}</button>
  {:else}
    <details bind:open>
      <summary>{t(`${game}.lab.more`)}</summary>
      {#if open}
        <div class="more">
          {#each columns
            .filter(({ kind }) => kind !== 'number')
            .sort(idLast) as column (column.name)}
            <Cell {draft} {row} {column} />
          {/each}
        </div>
      {/if}
    </details>
  {/if}
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(7.5rem, auto) minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    align-items: start;
    padding: var(--space-2) var(--space-3);
  }

  .title,
  .build,
  details {
    grid-column: 1 / -1;
  }

  .title {
    display: flex;
    align-items: center;
    margin: 0 calc(-1 * var(--space-2)) 0 calc(-1 * var(--space-1));
  }

  .panel .title input {
    padding: 0 var(--space-1);
    border-width: 0 0 1px;
    border-style: dashed;
    border-radius: 0;
    font: 1.125rem var(--font-display);
    text-overflow: ellipsis;
  }

  .build {
    margin: var(--space-1) 0;
  }

  .picture {
    isolation: isolate;
  }

  .numbers,
  .more {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
  }

  .numbers:has(> :global(:nth-child(5))) {
    grid-template-columns: repeat(auto-fit, minmax(max(3.5rem, 26%), 1fr));
    column-gap: var(--space-1);
  }

  /* Four numbers have long names, which do not fit beside the picture on a small phone. */
  @media (width < 22rem) {
    .panel:has(.numbers > :global(:nth-child(4):last-child)) {
      grid-template-columns: minmax(0, 1fr);
    }

    .picture {
      justify-self: center;
    }
  }

  .more {
    padding-bottom: var(--space-2);
  }
</style>
