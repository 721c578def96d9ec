<!-- What is wrong with a card, and the nearest thing that is right. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import type { CardFault, CardLimits, CardRow } from '../schema';

  interface Props {
    row: CardRow;
    fault: CardFault;
    limits: CardLimits;
    onmend: (changes: Partial<CardRow>) => void;
  }

  const { row, fault, limits, onmend }: Props = $props();
  const { key, step, word, nearest, mended, message } = $derived(fault);
  const kind = $derived.by(() => {
    if (step) return nearest ? 'word' : step > limits.steps ? 'too_many' : 'laid_twice';
    if (key) return 'other';
    return /\w/.test(row.does ?? '') ? 'alone' : 'empty';
  });
</script>

<div class="fault" role="alert">
  <p>{t(`ascension.lab.fault.${kind}`, { step, word, nearest, message, most: limits.steps })}</p>
  {#if mended}
    <button class="button" onclick={() => onmend({ does: mended })}>
      {t('ascension.lab.mend', { nearest })}
    </button>
  {:else if kind === 'alone'}
    <button class="button" onclick={() => onmend({ needs: 1 })}>
      {t('ascension.lab.mend', { nearest: 1 })}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    overflow-wrap: anywhere;
  }

  p {
    flex: 1 1 12rem;
  }
</style>
