<!-- At a table made to try a card, the way back to its draft. -->
<script lang="ts">
  import Back from '~icons/lucide/arrow-left';
  import { t } from '$/i18n/index.svelte';
  import { tryoutAt } from '$/variants/tryouts';

  const { id, result = false }: { id: string; result?: boolean } = $props();
  const tryout = $derived(tryoutAt(id));
</script>

{#if tryout && result}
  <a class="button" href={tryout.back}><Back />{t('tryout.back')}</a>
{:else if tryout}
  <div class="tryout">
    <p>{t('tryout.notice', { card: tryout.card })}</p>
    <a href={tryout.back}><Back />{t('tryout.back')}</a>
  </div>
{/if}

<style>
  .tryout {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--gold);
    background: var(--gold-wash);
    color: var(--ink);
    font-size: clamp(var(--text-xs), 2vw, var(--text-sm));
    line-height: 1.2;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .tryout a {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: var(--tap);
    color: inherit;
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
