<!-- The drawing board's frame: a sheet under brass corners, with a title block and the key. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Help from '~icons/lucide/circle-help';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import Key from './Key.svelte';

  const { title, children }: { title: Snippet; children: Snippet } = $props();
  let keyOpen = $state(false);
</script>

<div class="board">
  {@render children()}
  <svg class="compass" viewBox="-30 -30 60 60" aria-hidden="true">
    <circle r="17" /><circle r="20" stroke-dasharray="1 2.49" stroke-width="3" />
    <path d="M0-29 4-4 29 0 4 4 0 29-4 4-29 0-4-4z" />
    <path d="M0-29 4-4 0 0zM29 0 4 4 0 0zM0 29-4 4 0 0zM-29 0-4-4 0 0z" fill="currentColor" />
  </svg>
  <div class="title">{@render title()}</div>
  <button
    class="button small icon key"
    title={t('ludwig.key.title')}
    aria-label={t('ludwig.key.title')}
    onclick={() => (keyOpen = true)}
  >
    <Help />
  </button>
</div>
{#if keyOpen}
  <Dialog title={t('ludwig.key.title')} onclose={() => (keyOpen = false)}><Key /></Dialog>
{/if}

<style>
  .board {
    container: board / size;
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: 0.25rem;
    box-shadow: 0 1px 5px rgb(0 0 0 / 0.5);
  }

  .board::after {
    --corner: var(--lw-brass) 0.6rem, #7a5408 0 0.68rem, transparent 0;

    content: '';
    position: absolute;
    inset: 0;
    outline: 1px solid color-mix(in srgb, var(--lw-grid) 50%, transparent);
    outline-offset: -0.3rem;
    background: linear-gradient(135deg, var(--corner)), linear-gradient(45deg, var(--corner));
    pointer-events: none;
  }

  .compass {
    position: absolute;
    bottom: 1rem;
    left: 1rem;
    width: 15cqmin;
    color: var(--lw-grid);
    opacity: 0.45;
    fill: none;
    stroke: currentColor;
    stroke-width: 0.7;
    pointer-events: none;
  }

  .title {
    position: absolute;
    top: 0.45rem;
    left: 0.9rem;
    max-width: calc(100% - 11rem);
    color: var(--lw-text);
    font: clamp(var(--text-sm), 3.6cqmin, var(--text-lg)) / 1.25 var(--font-display);
    text-shadow:
      0 0 3px var(--lw-paper),
      0 0 3px var(--lw-paper);
    pointer-events: none;
  }

  .key {
    position: absolute;
    top: var(--space-1);
    right: var(--space-1);

    border-color: color-mix(in srgb, var(--lw-grid) 45%, transparent);
    background: color-mix(in srgb, var(--lw-card) 80%, transparent);
  }
</style>
