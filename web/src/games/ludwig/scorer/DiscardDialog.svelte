<!-- Asks before the castle on the board gives way to a new one, or to a file's. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';

  interface Props {
    title: string;
    unsaved: boolean;
    onsave: () => Promise<void>;
    ondiscard: () => void;
    onclose: () => void;
  }

  const { title, unsaved, onsave, ondiscard, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{t(unsaved ? 'ludwig.scorer.unsaved' : 'ludwig.scorer.saved')}</p>
  <div class="answers">
    <button class="button" data-answer="keep" onclick={onclose}>{t('ludwig.scorer.keep')}</button>
    <button class={['button', { primary: !unsaved }]} data-answer="discard" onclick={ondiscard}>
      {t(unsaved ? 'ludwig.scorer.discard' : 'ludwig.scorer.clear')}
    </button>
    {#if unsaved}
      <button class="button primary" data-answer="save" onclick={() => onsave().then(ondiscard)}>
        {t('ludwig.scorer.save_first')}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-4);
  }

  .button {
    flex-grow: 1;
  }
</style>
