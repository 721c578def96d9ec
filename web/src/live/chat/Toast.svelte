<!-- Shows each new message for a moment, so that nobody misses one while the chat is shut. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fade } from 'svelte/transition';
  import type { Message } from '$/api/schema';
  import { ms } from '$/ui/motion';
  import { noticeText, senderOf } from './messages';

  const SHOWN_FOR_MS = 5000;
  const { messages, muted, seat }: { messages: Message[]; muted: boolean; seat?: number | null } =
    $props();
  const count = $derived(messages.length);
  let told = untrack(() => count);
  let line = $state<string | null>(null);

  $effect(() => {
    if (count === told) return;
    told = count;
    untrack(() => {
      const last = messages[count - 1];
      const text = last.kind === 'chat' ? `${senderOf(last)}: ${last.text}` : noticeText(last);
      // One's own lost turn has a lasting notice, which this would cover.
      const onShow = last.kind === 'chat' ? muted : last.kind === 'timed_out' && last.seat === seat;
      line = onShow ? null : text;
    });
    const timer = setTimeout(() => (line = null), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if line}<p transition:fade={{ duration: ms(150) }}>{line}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: 3.25rem var(--space-3) auto;
    z-index: 50;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    max-width: 30rem;
    max-height: 5.25rem;
    padding: var(--space-2) var(--space-4);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: var(--shadow-lg);
    color: var(--page);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
