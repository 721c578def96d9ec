<!-- A designed card's trigger and steps, as menus and as text. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import type { AscensionPlay } from '../model/play';
  import type { CardRow } from '../schema';
  import { CardCheck } from './card-check.svelte';
  import Fault from './Fault.svelte';
  import Preview from './Preview.svelte';
  import Steps from './Steps.svelte';

  interface Props {
    row: CardRow;
    options: AscensionPlay['options'];
    layout: Snippet<[picture: Snippet, menus: Snippet, sound: boolean]>;
  }

  const { row, options, layout }: Props = $props();
  const check = new CardCheck(untrack(() => row));
  const { vocabulary, shown, fault, steps } = $derived(check);
  const { language } = $derived(settings);
  const put = (changes: Partial<CardRow>) => Object.assign(row, changes);
</script>

{#snippet picture()}
  <figure>
    <div class={['card', { outdated: fault }]}>
      {#if shown}<Preview {options} {...shown} />{/if}
    </div>
    {#if shown}
      <figcaption>
        <p class={{ repeated: !shown.card.text }}>{shown.face.does[language]}</p>
        <p class="soft">{shown.face.note[language]}</p>
      </figcaption>
    {/if}
  </figure>
{/snippet}

{#snippet menus()}
  {#if vocabulary}
    <div class="pair">
      <label class="field">
        <span>{t('ascension.lab.when')}</span>
        <select bind:value={() => row.when, (when) => put({ when })}>
          {#each vocabulary.whens as { word, label } (word)}
            <option value={word}>{label[language]}</option>
          {/each}
        </select>
      </label>
      <label class="field">
        <span>{t('ascension.lab.copies_needed')}</span>
        <select bind:value={() => row.needs, (needs) => put({ needs })}>
          {#each { length: vocabulary.limits.needs }, less (less)}
            <option value={less + 1}>{less + 1}</option>
          {/each}
        </select>
      </label>
      <p class="soft">{vocabulary.whens.find(({ word }) => word === row.when)?.help[language]}</p>
    </div>
    {#if steps}
      <div class="steps" inert={check.mistyped}>
        <Steps
          {vocabulary}
          when={row.when}
          {steps}
          wrong={check.mistyped ? null : fault?.step}
          onchange={(changed) => (check.steps = changed)}
        />
      </div>
    {/if}
    <label class="field">
      <span>{t('ascension.lab.does')}</span>
      <input
        class="does"
        lang="en"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={Boolean(fault?.step)}
        bind:value={() => row.does, (does) => put({ does })}
      />
    </label>
    {#if fault}
      <Fault
        {row}
        {fault}
        limits={vocabulary.limits}
        onmend={(changes) => check.current && put(changes)}
      />
    {/if}
  {/if}
  {#if check.error}
    <p class="fault" role="alert">{check.error}</p>
    <button class="button" onclick={() => check.retry()}>{t('ascension.lab.retry')}</button>
  {/if}
{/snippet}

{@render layout(picture, menus, !fault)}

<style>
  figure {
    display: grid;
    gap: var(--space-3);
    align-items: center;
    margin: 0;
  }

  .card {
    aspect-ratio: 63 / 88;
    border-radius: 7%;
    background: var(--line);
  }

  .outdated {
    filter: grayscale(1);
  }

  figcaption {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  figcaption .soft {
    font-size: var(--text-xs);
  }

  .steps {
    display: grid;
    gap: var(--space-2);
  }

  .steps[inert] {
    opacity: 0.4;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
  }

  .pair p {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .field .does {
    font-family: monospace;
  }

  /* There the card is large enough to carry its words. */
  @media (width >= 40rem) {
    .repeated {
      display: none;
    }
  }

  @media (width < 40rem) {
    figure {
      grid-template-columns: 5.5rem minmax(0, 1fr);
    }
  }
</style>
