<!-- The components that a new table is played with. -->
<script lang="ts">
  import Close from '~icons/lucide/x';
  import { t } from '$/i18n/index.svelte';
  import type { FileReading } from './file-reading.svelte';
  import FileButton from './FileButton.svelte';
  import FileNotes from './FileNotes.svelte';
  import type { Variant } from './variant';

  interface Props {
    variant: Variant | null;
    reading: FileReading;
    onchange: (variant: Variant | null) => void;
  }

  const { variant, reading, onchange }: Props = $props();
  const refused = $derived(reading.pending && !reading.requests.busy);

  const read = (file: File, pictures: File[]) =>
    reading.read(file, pictures, ({ name, components, options }) =>
      onchange({ name: name || file.name, components, options }),
    );

  function remove() {
    reading.clear();
    onchange(null);
  }
</script>

<div class="field" aria-busy={reading.requests.busy}>
  {#if variant && !refused}
    <p class="using">
      <strong role="status">{t('variant.using', { name: variant.name })}</strong>
      <button
        type="button"
        class="button quiet icon"
        aria-label={t('variant.remove')}
        onclick={remove}
      >
        <Close />
      </button>
    </p>
  {:else}
    <div class="ask">
      <p><strong>{t('variant.file')}</strong><span class="soft">{t('variant.file.help')}</span></p>
      <FileButton label={t('variant.choose')} onfile={read} />
    </div>
  {/if}
  {#if reading.name}<FileNotes {reading} />{/if}
  {#if refused}
    <p class="soft">{t('variant.refused')}</p>
    <button type="button" class="button" onclick={remove}>{t('variant.remove')}</button>
  {/if}
</div>

<style>
  .ask,
  .using {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  .field {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .ask {
    flex-wrap: wrap;
    row-gap: var(--space-2);
  }

  .ask p {
    display: grid;
    flex: 1 1 9rem;
    font-size: var(--text-sm);
  }

  .using {
    padding-left: var(--space-3);
    border-radius: var(--radius);
    background: var(--gold-wash);
    color: var(--gold-ink);
    overflow-wrap: anywhere;
  }
</style>
