<!-- The options, and every part of the components but the cards or tiles. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import OptionField from '$/variants/OptionField.svelte';
  import { identityOf, isData, isRows, labelOf, namesake } from '../draft/data';
  import type { Draft } from '../draft/draft.svelte';
  import type { Data } from '../draft/types';
  import Part from './Part.svelte';

  const { draft }: { draft: Draft } = $props();
  const game = $derived(draft.game.id);
  const { components, options } = $derived(draft.work);
  const original = $derived(draft.defaults.components);
  const keys = $derived(
    Object.keys(original).filter((key) => !['format', 'game', draft.layout.table].includes(key)),
  );
  const loose = $derived(keys.filter((key) => !isData(original[key]) && !isRows(original[key])));

  function titleOf(key: string, row: Data, index: number): string {
    const value = String(row[identityOf(row) ?? ''] ?? index + 1);
    return t(`${game}.lab.${key}.each`, { value });
  }
</script>

<div class="parts">
  <section class="panel">
    <h2>{t('lab.options')}</h2>
    {#each draft.game.options as option (option.name)}
      <OptionField
        {game}
        {option}
        bind:value={() => options[option.name], (value) => (options[option.name] = value)}
      />
    {/each}
  </section>
  <!-- Fields keep what was typed in them, which must go when another variant is opened. -->
  {#key components}
    {#if loose.length}
      <section class="panel"><Part {game} data={components} {original} keys={loose} /></section>
    {/if}
    {#each keys.filter((key) => !loose.includes(key)) as key (key)}
      {const part = $derived(components[key])}
      <section class="panel">
        <h2>{labelOf(game, key)}</h2>
        {#if isData(part)}
          <Part {game} within={key} data={part} original={original[key] as Data} />
        {:else}
          <div class="list">
            {#each part as Data[] as row, index (row)}
              <details>
                <summary>{titleOf(key, row, index)}</summary>
                <Part
                  {game}
                  within={key}
                  data={row}
                  original={namesake(row, original[key] as Data[], index)}
                />
              </details>
            {/each}
          </div>
        {/if}
      </section>
    {/each}
  {/key}
</div>

<style>
  .parts {
    columns: 21rem;
    column-gap: var(--space-3);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    margin-bottom: var(--space-3);
    padding: var(--space-4);
    break-inside: avoid;
  }

  .parts:has(> :only-child) {
    max-width: 36rem;
  }

  .list {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  details[open] {
    grid-column: 1 / -1;
  }
</style>
