<!-- One value of the components, marked where it differs from the default. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Column } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { formOf, listIn, listText, same } from '../draft/data';
  import type { Json } from '../draft/types';

  interface Props {
    label: string;
    value: Json;
    original?: Json;
    /** A value of the same kind, for when this one is empty. */
    sample?: Json;
    column?: Column;
    help?: string | null;
    nameOf?: (choice: string) => string;
    onchange: (value: Json) => void;
  }

  const {
    label,
    value,
    original,
    sample,
    column,
    help,
    nameOf = String,
    onchange,
  }: Props = $props();
  const kind = untrack(() => sample ?? original ?? value);
  const form = Array.isArray(kind) ? formOf(kind) : null;
  const isNumber = typeof kind === 'number';
  const changed = $derived(original !== undefined && !same(original, value));

  // The text of a list stays as it was typed for as long as it means that list.
  let typed = $state('');
  const text = $derived(
    form && (same(listIn(typed, form), value) ? typed : listText(value as Json[], form)),
  );

  function type({ currentTarget }: { currentTarget: { value: string } }) {
    typed = currentTarget.value;
    onchange(form ? listIn(typed, form) : typed || (column ? '' : null));
  }

  function tick(choice: string) {
    const chosen = value as string[];
    onchange(chosen.includes(choice) ? chosen.filter((c) => c !== choice) : [...chosen, choice]);
  }
</script>

{#if column?.kind === 'words' && column.choices.length}
  <fieldset class={['wide', { changed }]}>
    <legend>{label}</legend>
    {#each column.choices as choice (choice)}
      <label class="check">
        <input
          type="checkbox"
          checked={(value as string[]).includes(choice)}
          onchange={() => tick(choice)}
        />
        {nameOf(choice)}
      </label>
    {/each}
  </fieldset>
{:else if typeof kind === 'boolean'}
  <label class={['check', { changed }]}>
    <input type="checkbox" checked={value === true} onchange={() => onchange(!value)} />{label}
  </label>
{:else}
  <label class={['field', { changed, wide: form || column?.kind === 'text' }]}>
    <span>{label}</span>
    {#if isNumber}
      <span class="number">
        <input
          type="number"
          required
          min={column?.low}
          max={column?.high}
          bind:value={() => value, (number) => onchange(number ?? '')}
        />
        {#if changed}<small>{t('lab.was', { value: String(original) })}</small>{/if}
      </span>
    {:else if column?.choices.length}
      <select {value} onchange={type}>
        {#each column.choices as choice (choice)}
          <option value={choice}>{nameOf(choice)}</option>
        {/each}
      </select>
    {:else if form === 'drawing'}
      <textarea
        class="drawing"
        rows={Math.max(2, (value as Json[]).length)}
        spellcheck="false"
        autocapitalize="off"
        value={text}
        oninput={type}></textarea>
    {:else if column?.kind === 'text'}
      <textarea rows="3" maxlength={column.high} value={String(value)} oninput={type}></textarea>
    {:else}
      <input spellcheck="false" autocapitalize="off" value={text ?? value ?? ''} oninput={type} />
    {/if}
    {#if help}<span class="soft">{help}</span>{/if}
  </label>
{/if}

<style>
  .wide {
    grid-column: 1 / -1;
  }

  .field {
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }

  .field .number {
    position: relative;
    font: inherit;
  }

  .number:has(small) + .soft {
    margin-top: var(--space-1);
  }

  .field > span:first-child,
  legend {
    padding: 0;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
  }

  .field input[type='number'] {
    padding: 0 var(--space-1) 0 var(--space-2);
    font-variant-numeric: tabular-nums;
  }

  textarea {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
    resize: vertical;
  }

  .drawing {
    font: 1rem / 1.15 monospace;
    letter-spacing: min(0.45em, 1.2vw);
    white-space: pre;
  }

  .field.changed :is(input, select, textarea) {
    border-color: var(--gold-ink);
    background-color: var(--gold-wash);
    font-weight: 700;
  }

  .field :global(input:invalid) {
    outline: 2px solid var(--bad);
  }

  small {
    position: absolute;
    right: 0;
    bottom: -0.6em;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--gold-ink);
    color: var(--surface);
    font-size: var(--text-xs);
    line-height: 1.25;
    white-space: nowrap;
    pointer-events: none;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .check {
    gap: var(--space-2);
    align-self: end;
    font-size: var(--text-sm);
  }
</style>
