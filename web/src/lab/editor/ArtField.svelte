<!-- Gives a card a picture of its own, or takes it away. -->
<script lang="ts">
  import ImagePlus from '~icons/lucide/image-plus';
  import Close from '~icons/lucide/x';
  import { isStoredPicture, PICTURE_TYPES, storePicture } from '$/api/pictures';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { chooseFiles } from '$/browser/files';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';

  const { art, onchange }: { art: string; onchange: (art: string | null) => void } = $props();
  const requests = new RequestQueue();
  const stored = $derived(isStoredPicture(art));

  const choose = () =>
    chooseFiles(PICTURE_TYPES, false, ([file]) => {
      void requests.run(async () => onchange(await storePicture(file)), file);
    });

  const remove = () => requests.run(async () => onchange(null), 'remove');
</script>

<div class="art" aria-busy={requests.busy}>
  <button class="button quiet" onclick={choose}>
    <ImagePlus />{t(requests.busy ? 'art.sending' : stored ? 'art.change' : 'art.add')}
  </button>
  {#if art}
    <button class="button quiet icon" aria-label={t('art.remove')} onclick={remove}>
      <Close />
    </button>
  {/if}
  {#if art && !stored}<p class="soft">{t('art.missing', { name: art })}</p>{/if}
  <ErrorMessage {requests} />
</div>

<style>
  .art {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    margin: calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-2));
    overflow-wrap: anywhere;
  }

  .button:not(.icon) {
    margin-left: calc(-1 * var(--space-2));
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }

  p,
  .art > :global(.fault) {
    flex-basis: 100%;
    margin-bottom: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
