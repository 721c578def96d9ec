<!-- The components that a new table is played with. -->
<script lang="ts">
  import Close from '~icons/lucide/x';
  import { t } from '$/i18n/index.svelte';
  import Fault from '$/ui/Fault.svelte';
  import { Task } from '$/ui/task.svelte';
  import FileButton from './FileButton.svelte';
  import { readVariant, type Variant } from './variant';

  interface Props {
    game: string;
    variant: Variant | null;
    task: Task;
  }

  let { game, variant = $bindable(), task }: Props = $props();
  const read = (file: File) =>
    task.run(async () => (variant = await readVariant(game, file)), file);
</script>

<div class="field" aria-busy={task.busy}>
  {#if variant}
    <p class="using">
      <strong role="status">{t('variant.using', { name: variant.name })}</strong>
      <button
        type="button"
        class="button quiet icon"
        aria-label={t('variant.remove')}
        onclick={() => (variant = null)}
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
  <Fault {task} />
</div>

<style>
  .ask,
  .using {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  .ask p {
    display: grid;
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
