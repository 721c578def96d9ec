<!-- One game's lab: edit, playtest, and then print or play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Check from '~icons/lucide/circle-check';
  import Printer from '~icons/lucide/printer';
  import Warning from '~icons/lucide/triangle-alert';
  import { go } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import Printables from '$/variants/Printables.svelte';
  import { bringVariant } from '$/variants/variant';
  import { labelOf } from './draft/data';
  import type { Draft } from './draft/draft.svelte';
  import Parts from './editor/Parts.svelte';
  import Rows from './editor/Rows.svelte';
  import Links from './people/Links.svelte';
  import Playtest from './playtest/Playtest.svelte';
  import VariantBar from './saving/VariantBar.svelte';

  const props: { draft: Draft } = $props();
  const draft = untrack(() => props.draft);
  const { game, layout, server } = draft;
  const steps = $derived({
    rows: labelOf(game.id, layout.table),
    parts: t(`${game.id}.lab.rest`),
    playtest: t('lab.playtest'),
    people: t('people.title'),
  });
  let step = $state(layout.runs[0]?.status === 'running' ? 'playtest' : 'rows');
  let printing = $state(false);
  const warning = $derived(
    draft.fault ?? (draft.faults[0] && t('lab.unplayable_by', draft.faults[0])),
  );

  draft.watch();

  function play() {
    if (draft.fault) return;
    go(`/new/${game.id}`);
    bringVariant({ name: draft.work.name.trim() || t('lab.unnamed'), ...draft.setup });
  }
</script>

<VariantBar {draft} />

<div class="steps">
  {#each Object.entries(steps) as [name, label] (name)}
    <button aria-current={step === name} onclick={() => (step = name)}>{label}</button>
  {/each}
</div>

<div class="step">
  {#if step === 'rows'}
    <Rows {draft} />
  {:else if step === 'parts'}
    <Parts {draft} />
  {:else if step === 'people'}
    <Links {server} {game} name={draft.work.name} setup={draft.fault ? null : draft.setup} />
  {/if}
  <!-- It goes on following a run while the designer edits. -->
  <div hidden={step !== 'playtest'}><Playtest {draft} /></div>
</div>

<div class={['check-result panel', { warning }]} aria-busy={draft.checking}>
  <p role="status">
    {#if warning}<Warning />{:else}<Check />{/if}
    <span>{warning ?? t('lab.playable')}</span>
  </p>
  {#if !draft.fault}
    {#if server.printable.includes(game.id)}
      <button class="button" aria-label={t('lab.print')} onclick={() => (printing = true)}>
        <Printer /><span class="print">{t('lab.print')}</span>
      </button>
    {/if}
    <button class="button primary" onclick={play}>{t('lab.play')}</button>
  {/if}
</div>

{#if printing}
  <Printables
    {game}
    players={game.players.at(-1)!}
    {...draft.setup}
    onclose={() => (printing = false)}
  />
{/if}

<style>
  :global(html:has(.check-result.panel)) {
    scroll-padding-bottom: 6rem;
  }

  .steps {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 2px solid var(--line);
  }

  .steps button {
    min-height: var(--tap);
    margin-bottom: -2px;
    padding: 0 clamp(0.25rem, 4vw - 0.6rem, 1.5rem);
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    font: clamp(1rem, 2.5vw, 1.2rem) / 1.15 var(--font-display);
  }

  .steps [aria-current='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }

  .step {
    min-height: 40dvh;
  }

  .check-result {
    position: sticky;
    z-index: 2;
    bottom: var(--space-2);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: end;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    box-shadow: var(--shadow-lg);
  }

  .check-result p {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    color: var(--good);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .warning {
    border-color: var(--bad);
  }

  .warning p {
    flex-basis: 18rem;
    color: var(--bad);
  }

  @media (width < 30rem) {
    .check-result .button {
      padding: 0 var(--space-3);
      font-size: var(--text-sm);
    }
  }

  @media (width < 24rem) {
    .print {
      display: none;
    }
  }
</style>
