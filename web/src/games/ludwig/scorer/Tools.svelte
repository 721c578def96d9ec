<!-- Undoing, and everything to do with files. -->
<script lang="ts">
  import Save from '~icons/lucide/download';
  import New from '~icons/lucide/file-plus';
  import Open from '~icons/lucide/folder-open';
  import Image from '~icons/lucide/image';
  import Redo from '~icons/lucide/redo-2';
  import Undo from '~icons/lucide/undo-2';
  import { download } from '$/browser/files';
  import { t } from '$/i18n/index.svelte';
  import CastleImage from './CastleImage.svelte';
  import DiscardDialog from './DiscardDialog.svelte';
  import type { Draft } from './draft.svelte';
  import { EMPTY, write, type CastleFile } from './file';
  import { picture } from './picture';

  const { draft, title, caption }: { draft: Draft; title: string; caption: string } = $props();
  let chooser: HTMLInputElement;
  let painting = $state(false);
  /** The castle that waits for leave to take this one's place. */
  let next = $state.raw<{ file: CastleFile; question: string } | null>(null);

  const tools = $derived([
    { name: 'undo', Icon: Undo, off: !draft.canUndo, run: () => draft.travel(-1) },
    { name: 'redo', Icon: Redo, off: !draft.canRedo, run: () => draft.travel(1) },
    { name: 'new', Icon: New, off: draft.empty, run: startAgain },
    { name: 'open', Icon: Open, run: () => chooser.click() },
    { name: 'save', Icon: Save, run: save },
    { name: 'picture', Icon: Image, run: startPainting },
  ]);

  function startAgain() {
    if (!draft.empty) next = { file: EMPTY, question: t('ludwig.scorer.ask_new') };
  }

  async function onchange() {
    const [chosen] = chooser.files ?? [];
    const file = chosen && (await draft.check(chosen));
    // So that the same file, once mended, can be chosen again.
    chooser.value = '';
    if (!file) return;
    if (draft.unsaved)
      next = { file, question: t('ludwig.scorer.ask_open', { name: chosen.name }) };
    else draft.open(file);
  }

  function discard() {
    if (next) draft.open(next.file);
    next = null;
  }

  async function save() {
    await draft.settled();
    download('castle.json', write(draft.file));
    draft.markSaved();
  }

  async function startPainting() {
    void draft.refresh();
    await draft.settled();
    painting = !draft.unscored;
  }

  function paint(portrait: SVGSVGElement) {
    picture(portrait, document.querySelector('#lw-defs defs')!)
      .then((blob) => download('castle.png', blob))
      .catch(() => (draft.notice = t('ludwig.scorer.no_picture')))
      .finally(() => (painting = false));
  }
</script>

<div class="tools">
  {#each tools as { name, Icon, off, run } (name)}
    <button class="button quiet" aria-disabled={off} data-tool={name} onclick={run}>
      <Icon />{t(`ludwig.scorer.${name}`)}
    </button>
  {/each}
</div>
<input
  type="file"
  accept=".json,application/json,text/plain"
  hidden
  bind:this={chooser}
  {onchange}
/>
{#if painting}
  <CastleImage castle={draft.now!.score.castle.tiles} {title} {caption} ondrawn={paint} />
{/if}
{#if next}
  <DiscardDialog
    title={next.question}
    unsaved={draft.unsaved}
    onsave={save}
    ondiscard={discard}
    onclose={() => (next = null)}
  />
{/if}

<style>
  .tools {
    display: flex;
  }

  .button {
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 0 var(--space-1);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .button :global(svg) {
    font-size: var(--text-sm);
  }
</style>
