<!-- What a file that has just been downloaded had to do without. -->
<script lang="ts">
  import type { Downloaded } from '$/api/client';
  import { t } from '$/i18n/index.svelte';

  const { notes }: { notes: Downloaded['notes'] } = $props();
</script>

{#each Object.entries(notes) as [code, items] (code)}
  <p role="status">{t(`download.${code}`, { items: items.join(t('file.comma')) })}</p>
{/each}

<style>
  p {
    padding-left: var(--space-2);
    border-left: 3px solid var(--gold-ink);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
