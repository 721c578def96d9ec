<!-- What was made of a components file: its fault, or its names and all that was left out. -->
<script lang="ts">
  import ImagePlus from '~icons/lucide/image-plus';
  import { PICTURE_TYPES } from '$/api/pictures';
  import { chooseFiles } from '$/browser/files';
  import { has, t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import type { FileReading } from './file-reading.svelte';

  interface Props {
    reading: FileReading;
    onencoding?: (encoding: string | null) => void;
    onpictures?: (files: File[]) => void;
  }

  const {
    reading,
    onencoding = (encoding) => reading.readAs(encoding),
    onpictures = (files) => reading.addPictures(files),
  }: Props = $props();
  const ENCODINGS = `utf-8 cp1252 mac-roman cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258
    cp874 cp932 gb18030 cp950 cp949`.split(/\s+/);
  const imported = $derived(reading.imported);
  const notes = $derived(imported?.notes.filter(({ code }) => code !== 'encoding') ?? []);
  /** Only text that is not Unicode has this note, which lists the names most in doubt first. */
  const doubt = $derived(imported?.notes.find(({ code }) => code === 'encoding'));
  const names = $derived(doubt?.items ?? imported?.names ?? []);
  const isText = $derived(/\.(csv|tsv|txt)$/i.test(reading.name ?? ''));

  const nameOf = (id: string) => (has(`encoding.${id}`) ? t(`encoding.${id}`) : id);
  const listed = (items: string[]) => items.join(t('file.comma'));
</script>

<div class="notes">
  <ErrorMessage requests={reading.requests} />
  {#if doubt}
    <p class="note">{t('file.encoding.used', { encoding: nameOf(imported?.encoding ?? '') })}</p>
  {/if}
  {#if imported}
    <details open={!!doubt || names.length <= 16}>
      <summary>{t('file.names', { count: imported.names.length })}</summary>
      <p>{listed(names)}</p>
    </details>
  {/if}
  {#if isText && (doubt || reading.encoding || reading.requests.error)}
    <label class="field">
      <span>{t('file.encoding')}</span>
      <select bind:value={() => reading.encoding, onencoding}>
        <option value={null}>{t('file.encoding.automatic')}</option>
        {#each ENCODINGS as id (id)}<option value={id}>{nameOf(id)}</option>{/each}
      </select>
    </label>
  {/if}
  {#each notes as { code, items, message }, index (index)}
    <p class="note">
      {has(`file.note.${code}`) ? t(`file.note.${code}`, { items: listed(items) }) : message}
    </p>
    {#if code === 'pictures_missing'}
      <button
        type="button"
        class="button"
        onclick={() => chooseFiles(PICTURE_TYPES, true, onpictures)}
      >
        <ImagePlus />{t('file.pictures')}
      </button>
    {/if}
  {/each}
</div>

<style>
  .notes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .note {
    padding-left: var(--space-2);
    border-left: 3px solid var(--gold-ink);
  }

  summary {
    padding: var(--space-1) 0;
    font-weight: 600;
    cursor: pointer;
  }

  .button {
    justify-self: start;
  }

  select {
    max-width: 22rem;
  }
</style>
