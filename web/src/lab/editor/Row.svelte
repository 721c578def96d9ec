<!-- One card or tile: its picture and numbers, with the rest folded away. -->
<script lang="ts">
  import Copy from '~icons/lucide/copy-plus';
  import Trash from '~icons/lucide/trash-2';
  import type { Column } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { choiceName, helpOf, holderOf, labelOf, namesake } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data, Json } from '../draft/types';
  import ArtField from './ArtField.svelte';
  import Field from './Field.svelte';

  interface Props {
    draft: Draft;
    row: Data;
    /** Whether it has just been added, and so opens ready to be named. */
    fresh: boolean;
    oncopy: () => void;
    onremove: () => void;
  }

  const { draft, row, fresh, oncopy, onremove }: Props = $props();
  const game = $derived(draft.game.id);
  const [nameColumn, ...columns] = $derived(
    draft.layout.columns.filter(({ name }) => name !== 'art'),
  );
  const takesArt = $derived(draft.layout.columns.some(({ name }) => name === 'art'));
  const original = $derived(namesake(row, draft.defaultRows));
  // A draft may open with a fault, and so before any of it has been checked.
  const pictured = $derived(
    draft.checkedRows.length ? draft.checkedRows.find(([typed]) => typed === row)?.[1] : original,
  );
  let open = $state(false);

  const cell = (data: Data, { path }: Column) => holderOf(data, path)[path.at(-1)!];

  const idLast = (a: Column, b: Column) => Number(a.name === 'id') - Number(b.name === 'id');

  function put({ name, path }: Column, value: Json) {
    // Without an id, the server makes one from the name.
    if (name === 'id' && !value) delete row.id;
    else holderOf(row, path)[path.at(-1)!] = value;
  }

  function greet(input: HTMLInputElement) {
    if (!fresh) return;
    open = true;
    input.focus();
    input.select();
    input.scrollIntoView({ block: 'center' });
  }
</script>

{#snippet field(column: Column)}
  <Field
    label={labelOf(game, column.name)}
    help={helpOf(game, column.name)}
    value={cell(row, column) ?? ''}
    original={original && cell(original, column)}
    sample={cell(draft.defaultRows[0], column)}
    {column}
    nameOf={(choice) => choiceName(game, column.name, choice)}
    onchange={(value) => put(column, value)}
  />
{/snippet}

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
      {@render field(column)}
    {/each}
  </div>
  {#if takesArt}
    <ArtField
      art={String(row.art ?? '')}
      onchange={(art) => (art ? (row.art = art) : delete row.art)}
    />
  {/if}
  <details bind:open>
    <summary>{t(`${game}.lab.more`)}</summary>
    {#if open}
      <div class="more">
        {#each columns.filter(({ kind }) => kind !== 'number').sort(idLast) as column (column.name)}
          {@render field(column)}
        {/each}
      </div>
    {/if}
  </details>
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
