<!-- A modal window, which is a sheet from the bottom on a phone. Show it inside an {#if}. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';
  import { t } from '$/i18n/index.svelte';
  import { usingKeyboard } from './input';
  import { takesOver } from './stray-presses';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }

  /** Winners' names can make a title that would fill a phone. */
  const LONG_TITLE = 40;

  const { title, onclose, wide = false, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  function open(element: HTMLDialogElement) {
    element.showModal();
    // The browser would ring the close button, even for someone who only taps.
    if (!usingKeyboard()) element.focus();
  }
</script>

<dialog
  class={['panel', { wide }]}
  aria-labelledby={id}
  bind:this={dialog}
  {onclose}
  onclick={(event) => event.target === dialog && dialog.close()}
  tabindex="-1"
  {@attach open}
  {@attach takesOver}
>
  <header>
    <h2 {id} class={{ long: title.length > LONG_TITLE }}>{title}</h2>
    <button class="button quiet icon" aria-label={t('close')} onclick={() => dialog.close()}>
      <Close />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="content" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: 30rem;
    max-width: 100vw;
    max-height: 88dvh;
    padding: 0;
    outline: none;
    box-shadow: var(--shadow-lg);
    color: var(--ink);
    animation: rise 0.18s ease-out;
  }

  dialog[open] {
    display: flex;
  }

  dialog.wide {
    width: 48rem;
  }

  dialog::backdrop {
    background: rgb(18 14 8 / 0.55);
  }

  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  h2 {
    min-width: 0;
  }

  .long {
    font-size: var(--text-sm);
  }

  .content {
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow: auto;
    outline-offset: -3px;
  }

  @media (width < 34rem) {
    dialog {
      width: 100vw;
      margin-bottom: 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
  }

  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
