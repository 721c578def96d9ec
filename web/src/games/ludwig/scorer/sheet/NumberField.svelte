<!-- A whole number, which counts as it is typed. Blank is not the same as 0. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import { wholeNumber } from './whole-number';

  interface Props {
    label: string;
    /** Set where the label is on show nearby. */
    bare?: boolean;
    hint?: string;
    value: number | undefined;
    least?: number;
    most: number;
    placeholder?: string;
    onchange: (value: number | undefined) => void;
  }

  const { label, bare, hint, value, least = 0, most, placeholder, onchange }: Props = $props();
  const id = $props.id();
  const held = $derived(value);
  let text = $state('');
  let typing = $state(false);
  const typed = $derived(wholeNumber(text));
  const valid = $derived(typed === undefined || (typed >= least && typed <= most));

  $effect.pre(() => {
    if (held !== untrack(() => typed)) text = String(held ?? '');
  });

  function oninput(event: Event & { currentTarget: HTMLInputElement }) {
    [text, typing] = [event.currentTarget.value, true];
    if (valid) onchange(typed);
  }
</script>

<div class={['field', { bare }]}>
  <label class={{ 'spoken-only': bare }} for={id}>{label}</label>
  <input
    {id}
    inputmode="numeric"
    autocomplete="off"
    value={text}
    {placeholder}
    aria-invalid={!valid}
    aria-describedby={hint && `${id}-hint`}
    {oninput}
    onblur={() => (typing = false)}
  />
  {#if !valid && !typing}
    <p class="fault" role="alert">{t('ludwig.sheet.bad_number', { least, most })}</p>
  {/if}
  {#if hint}<p class="soft" id="{id}-hint">{hint}</p>{/if}
</div>

<style>
  label {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  input {
    font-size: var(--text-lg);
    font-weight: 700;
  }

  ::placeholder {
    font-weight: 400;
  }

  .bare input {
    padding: 0;
    text-align: center;
  }

  [aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--bad);
  }

  .fault {
    font-size: var(--text-sm);
  }
</style>
