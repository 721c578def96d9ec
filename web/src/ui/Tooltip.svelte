<script lang="ts">
  import { hideTip, shown } from './tip.svelte';

  const GAP = 8;
  const tip = $derived(shown.anchor && shown.tip());

  function place(box: HTMLElement) {
    if (!shown.anchor || !tip) return;
    // The top layer lifts it above an open dialog.
    box.showPopover?.();
    const anchor = shown.anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = box;
    const centred = anchor.left + (anchor.width - width) / 2;
    const above = anchor.top - height - GAP;
    const below = Math.min(anchor.bottom + GAP, innerHeight - height - GAP);
    box.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - width - GAP))}px`;
    box.style.top = `${above >= GAP ? above : below}px`;
  }
</script>

<svelte:window
  onpointerdowncapture={hideTip}
  onkeydowncapture={(event) => event.key === 'Escape' && hideTip()}
  onwheel={hideTip}
  onresize={hideTip}
/>

{#if tip}
  <div id="tip" role="tooltip" popover="manual" {@attach place}>
    {#if tip.title}<strong>{tip.title}</strong>{/if}
    {#each [tip.text ?? []].flat() as paragraph, index (index)}<p>{paragraph}</p>{/each}
    {#if tip.refusal}<p class="fault">{tip.refusal}</p>{/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: auto;
    z-index: 100;
    display: grid;
    gap: var(--space-1);
    width: max-content;
    max-width: min(19rem, 100vw - 1rem);
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    color: var(--ink);
    font-size: var(--text-sm);
    line-height: 1.35;
    pointer-events: none;
  }

  strong {
    font: var(--text-md) / 1.2 var(--font-display);
  }
</style>
