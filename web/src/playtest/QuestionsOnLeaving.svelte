<!-- For someone who has resigned or left a playtest that the others play on. -->
<script lang="ts">
  import Pen from '~icons/lucide/message-square-text';
  import type { TableAnswer } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import { seatsToAsk } from './questions';
  import Questions from './Questions.svelte';

  const { table, token }: { table: TableAnswer; token: string | null } = $props();
  const hasLeft = $derived(table.status === 'playing' && seatsToAsk(table).length > 0);
  let open = $derived(hasLeft);
</script>

{#if hasLeft}
  <button class="button small" onclick={() => (open = true)}><Pen />{t('feedback.title')}</button>
  {#if open}
    <Dialog title={t('feedback.left')} onclose={() => (open = false)}>
      <Questions {table} {token} />
    </Dialog>
  {/if}
{/if}
