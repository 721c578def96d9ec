<!-- The variant's name, and the ways to keep it and to take up another. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Folder from '~icons/lucide/folder-open';
  import Save from '~icons/lucide/save';
  import Close from '~icons/lucide/x';
  import { ApiError, fetchDownload, type Downloaded } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Exported } from '$/api/schema';
  import { download } from '$/browser/files';
  import { list, t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import DownloadNotes from '$/variants/DownloadNotes.svelte';
  import FileButton from '$/variants/FileButton.svelte';
  import FileNotes from '$/variants/FileNotes.svelte';
  import { freshName } from '../draft/data';
  import { isWhole, type Draft } from '../draft/draft.svelte';
  import { askLab } from '../draft/requests';
  import VariantList from './VariantList.svelte';

  type Act = () => unknown;

  const { draft }: { draft: Draft } = $props();
  const requests = new RequestQueue();
  const reading = $derived(draft.reading);
  let showing = $state<'open' | 'export' | null>(null);
  /** Each answer is under the key of its button's words. */
  let question = $state.raw<{ key: string; name: string; answers: Record<string, Act> } | null>();
  let leftOut = $state.raw<string[]>([]);
  let notes = $state.raw<Downloaded['notes']>({});
  const hadOptions = $derived(Object.keys(reading.imported?.options ?? {}).length > 0);

  const run = (act: Act) => void requests.run(async () => act(), act);

  function show(dialog: typeof showing) {
    [showing, leftOut, notes, requests.error] = [dialog, [], {}, null];
    if (dialog === 'open') run(() => draft.refresh());
  }

  function ask(key: string, name: string, act: Act) {
    [showing, question] = [null, { key, name, answers: { [key]: act } }];
  }

  function answer(act: Act) {
    question = null;
    run(act);
  }

  /** Asks first, if that would lose changes. */
  function leaveFor(act: Act, loses = draft.unsaved) {
    showing = null;
    if (loses) ask('discard', draft.work.name, act);
    else run(act);
  }

  /** A name that is taken, or a variant that another tab has saved since, is a question. */
  async function save(over?: number) {
    try {
      await draft.save(over);
    } catch (error) {
      const key = error instanceof ApiError ? error.body.error : '';
      if (!['name_taken', 'variant_changed', 'not_owner'].includes(key)) throw error;
      const { yours, revision } = (error as ApiError).body;
      const answers = { save_copy: saveCopy, ...(yours && { replace: () => save(revision) }) };
      question = { key: yours ? key : 'not_owner', name: draft.work.name, answers };
    }
  }

  async function saveCopy() {
    await draft.refresh();
    const taken = [draft.work, ...draft.variants].map(({ name }) => ({ name }));
    Object.assign(draft.work, { name: freshName(draft.work.name, taken) });
    await save();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(() => save());
  }

  const take = (file: File, pictures: File[]) =>
    leaveFor(() => draft.import(file, pictures), isWhole(file) ? draft.unsaved : draft.rowsEdited);

  async function write(format: string) {
    const name = draft.work.name.trim();
    const fileName = `${name || draft.game.id}.${format}`;
    if (format === 'zip') {
      const file = await fetchDownload(`/lab${draft.path}/archive`, { ...draft.setup, name });
      download(fileName, file.content);
      [leftOut, notes] = [[], file.notes];
    } else {
      const file = await askLab<Exported>(`${draft.path}/export`, { ...draft.setup, format });
      download(fileName, new Blob([file.text]));
      [leftOut, notes] = [file.left_out, {}];
    }
    if (!leftOut.length && !Object.keys(notes).length) showing = null;
  }
</script>

<div class="bar panel" aria-busy={requests.busy}>
  <form onsubmit={submit}>
    <input
      required
      aria-label={t('lab.variant_name')}
      placeholder={t('lab.variant_name')}
      maxlength={draft.server.limits.name_length}
      bind:value={() => draft.work.name, (name) => Object.assign(draft.work, { name })}
    />
    <button class="button"><Save />{t('lab.save')}</button>
  </form>
  <p class="soft" role="status">
    {t(draft.unsaved ? 'lab.unsaved' : draft.kept.name ? 'lab.saved' : 'lab.untouched')}
  </p>
  <div class="buttons">
    <button class="button" onclick={() => show('open')}><Folder />{t('lab.open')}</button>
    <button class="button" onclick={() => show('export')}><Download />{t('lab.export')}</button>
  </div>
  {#if !showing}<ErrorMessage {requests} />{/if}
</div>

{#if reading.name}
  <section class="read panel" aria-busy={reading.requests.busy}>
    <header>
      <strong role="status">
        {reading.imported
          ? t(hadOptions ? 'lab.imported_archive' : 'lab.imported', { name: reading.name })
          : reading.name}
      </strong>
      <button
        class="button quiet icon"
        aria-label={t('lab.dismiss')}
        onclick={() => reading.clear()}
      >
        <Close />
      </button>
    </header>
    <!-- The menu goes back to the encoding in use if the question is cancelled. -->
    {#key question}
      <FileNotes
        {reading}
        onencoding={(id) =>
          leaveFor(() => reading.readAs(id), !!reading.imported && draft.rowsEdited)}
        onpictures={(files) => leaveFor(() => reading.addPictures(files), draft.rowsEdited)}
      />
    {/key}
  </section>
{/if}

{#if showing === 'open'}
  <Dialog title={t('lab.open.title')} onclose={() => (showing = null)}>
    <div class="stack">
      <VariantList {draft} onopen={leaveFor} ondelete={ask} />
      <ErrorMessage {requests} />
      <FileButton label={t('lab.import')} onfile={take} />
      <button class="button" onclick={() => leaveFor(() => draft.take({}))}>
        {t('lab.start_again')}
      </button>
    </div>
  </Dialog>
{:else if showing === 'export'}
  <Dialog title={t('lab.export')} onclose={() => (showing = null)}>
    <div class="stack" aria-busy={requests.busy}>
      {#each ['zip', 'toml', 'csv'] as format (format)}
        <button class="variant" onclick={() => requests.run(() => write(format), format)}>
          <strong>{format.toUpperCase()}</strong>
          <span class="soft">{t(`lab.export.${format}`)}</span>
        </button>
      {/each}
      {#if leftOut.length}<p role="status">{t('lab.left_out', { keys: list(leftOut) })}</p>{/if}
      <DownloadNotes {notes} />
      <ErrorMessage {requests} />
    </div>
  </Dialog>
{/if}

{#if question}
  <Dialog title={t(`lab.${question.key}.title`)} onclose={() => (question = null)}>
    <div class="stack">
      <p>{t(`lab.${question.key}.text`, { name: question.name })}</p>
      {#each Object.entries(question.answers) as [words, act], index (words)}
        <button class={['button', { primary: !index }]} onclick={() => answer(act)}>
          {t(`lab.${words}`)}
        </button>
      {/each}
      <button class="button" onclick={() => (question = null)}>{t('lab.cancel')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .bar,
  form,
  .buttons,
  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .bar {
    flex-wrap: wrap;
    column-gap: var(--space-3);
    padding: var(--space-3);
  }

  form {
    flex: 1 1 28rem;
    min-width: 0;
  }

  .bar > .soft {
    flex: 2 1 3rem;
  }

  .bar > :global(.fault) {
    flex-basis: 100%;
  }

  .read {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }

  header {
    justify-content: space-between;
    margin-right: calc(-1 * var(--space-2));
    overflow-wrap: anywhere;
  }

  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .stack :global(.variant) {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
  }

  .stack :global(.variant:hover:enabled) {
    background: var(--gold-wash);
  }

  @media (width < 30rem) {
    .bar .button {
      padding: 0 var(--space-3);
      font-size: var(--text-sm);
    }
  }
</style>
