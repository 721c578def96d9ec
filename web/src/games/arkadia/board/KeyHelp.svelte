<!-- The board's keys, shown while it has the keyboard's focus. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';

  const { holding }: { holding: boolean } = $props();
</script>

<p class="chip" aria-hidden="true" data-keys>
  <kbd>← ↑ ↓ →</kbd>{t(holding ? 'arkadia.keys.move' : 'arkadia.keys.look')}
  {#if holding}
    <kbd>Enter</kbd>{t('arkadia.keys.place')}
    <kbd>Esc</kbd>{t('arkadia.keys.back')}
  {/if}
</p>

<style>
  p {
    position: absolute;
    inset: auto 0 2px;
    width: max-content;
    margin: auto;
    padding-block: 2px;
    background: var(--surface);
    pointer-events: none;
  }

  :global(:not(:focus-visible)) + p {
    display: none;
  }

  kbd:not(:first-child) {
    margin-left: var(--space-2);
  }
</style>
