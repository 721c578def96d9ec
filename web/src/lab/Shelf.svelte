<!-- The variant's name, and the ways to keep it and to take up another. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Folder from '~icons/lucide/folder-open';
  import Save from '~icons/lucide/save';
  import Trash from '~icons/lucide/trash-2';
  import { api, ApiError } from '$/api';
  import { list, t } from '$/i18n/index.svelte';
  import FileButton from '$/online/FileButton.svelte';
  import { readVariant } from '$/online/variant';
  import { settings } from '$/settings.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import { download } from '$/ui/download';
  import Fault from '$/ui/Fault.svelte';
  import { Task } from '$/ui/task.svelte';
  import type { Draft } from './draft.svelte';
  import type { Data } from './types';

  const { draft }: { draft: Draft } = $props();
  const task = new Task();
  let showing = $state<'open' | 'export' | null>(null);
  let question = $state.raw<{ key: string; name: string; act: () => unknown } | null>(null);
  let leftOut = $state.raw<string[]>([]);

  function show(dialog: typeof showing) {
    [showing, leftOut, task.fault] = [dialog, [], null];
  }

  function ask(key: string, name: string, act: () => unknown) {
    [showing, question] = [null, { key, name, act }];
  }

  function agree() {
    const { act } = question!;
    question = null;
    void task.run(async () => act(), act);
  }

  /** Asks first, if that would lose changes. */
  function leaveFor(act: () => unknown) {
    showing = null;
    if (draft.unsaved) ask('discard', draft.work.name, act);
    else void task.run(async () => act(), act);
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    void task.run(() =>
      draft.save().catch((error) => {
        if (!(error instanceof ApiError && error.fault.error === 'name_taken')) throw error;
        ask('replace', draft.work.name, () => draft.save(true));
      }),
    );
  }

  async function take(file: File) {
    const { name, components } = await readVariant(draft.game.id, file);
    const stem = name.replace(/\.\w+$/, '').slice(0, draft.offer.limits.name_length);
    draft.take({ name: stem, components: components as Data }, false);
  }

  async function write(format: string) {
    const body = { ...draft.setup, format };
    const file = await api<{ text: string; left_out: string[] }>(`${draft.path}/export`, body);
    download(`${draft.work.name.trim() || draft.game.id}.${format}`, new Blob([file.text]));
    leftOut = file.left_out;
    if (!leftOut.length) showing = null;
  }

  const when = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(settings.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
</script>

<div class="shelf panel" aria-busy={task.busy}>
  <form onsubmit={save}>
    <input
      required
      aria-label={t('lab.variant_name')}
      placeholder={t('lab.variant_name')}
      maxlength={draft.offer.limits.name_length}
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
  {#if !showing}<Fault {task} />{/if}
</div>

{#if showing === 'open'}
  <Dialog title={t('lab.open.title')} onclose={() => (showing = null)}>
    <div class="stack">
      <ul class="variants">
        {#each draft.variants as variant (variant.id)}
          <li>
            <button
              class="variant"
              disabled={!!variant.fault}
              onclick={() => leaveFor(() => draft.open(variant.id))}
            >
              <strong>{variant.name}</strong>
              <span class="soft">{variant.fault ?? when(variant.saved_at)}</span>
            </button>
            <button
              class="button quiet icon"
              aria-label={t('lab.delete.named', { name: variant.name })}
              onclick={() => ask('delete', variant.name, () => draft.remove(variant))}
            >
              <Trash />
            </button>
          </li>
        {:else}
          <li class="soft">{t('lab.no_variants')}</li>
        {/each}
      </ul>
      <FileButton label={t('lab.import')} onfile={(file) => leaveFor(() => take(file))} />
      <button class="button" onclick={() => leaveFor(() => draft.take({}))}>
        {t('lab.start_again')}
      </button>
    </div>
  </Dialog>
{:else if showing === 'export'}
  <Dialog title={t('lab.export')} onclose={() => (showing = null)}>
    <div class="stack" aria-busy={task.busy}>
      {#each ['toml', 'csv'] as format (format)}
        <button class="variant" onclick={() => task.run(() => write(format), format)}>
          <strong>{format.toUpperCase()}</strong>
          <span class="soft">{t(`lab.export.${format}`)}</span>
        </button>
      {/each}
      {#if leftOut.length}<p role="status">{t('lab.left_out', { keys: list(leftOut) })}</p>{/if}
      <Fault {task} />
    </div>
  </Dialog>
{/if}

{#if question}
  <Dialog title={t(`lab.${question.key}.title`)} onclose={() => (question = null)}>
    <div class="stack">
      <p>{t(`lab.${question.key}.text`, { name: question.name })}</p>
      <button class="button primary" onclick={agree}>{t(`lab.${question.key}`)}</button>
      <button class="button" onclick={() => (question = null)}>{t('lab.cancel')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .shelf,
  form,
  .buttons,
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .shelf {
    flex-wrap: wrap;
    column-gap: var(--space-3);
    padding: var(--space-3);
  }

  form {
    flex: 1 1 28rem;
    min-width: 0;
  }

  .shelf > .soft {
    flex: 2 1 3rem;
  }

  .shelf > :global(.fault) {
    flex-basis: 100%;
  }

  .stack,
  .variants {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .variant {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
  }

  .variant:hover:enabled {
    background: var(--gold-wash);
  }

  @media (width < 30rem) {
    .shelf .button {
      padding: 0 var(--space-3);
      font-size: var(--text-sm);
    }
  }
</style>
