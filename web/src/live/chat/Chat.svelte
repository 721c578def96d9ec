<script lang="ts">
  import { untrack } from 'svelte';
  import Send from '~icons/lucide/send-horizontal';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { limit } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { bequeath } from '$/ui/stray-presses';
  import type { Connection } from '../connection/connection.svelte';
  import { noticeText, senderOf } from './messages';
  import { unsentChat } from './unsent.svelte';

  const { connection }: { connection: Connection } = $props();
  const { messages, seats } = $derived(connection.table);
  const requests = new RequestQueue();
  const unsent = untrack(() => unsentChat(connection));

  function noteFocus(focused: boolean) {
    // The box loses the focus as the game begins, too, but that is no choice of the writer's.
    if (untrack(() => connection.table.status) === 'waiting') unsent.interrupted = focused;
  }

  function takeUp(input: HTMLInputElement) {
    if (!unsent.interrupted) return;
    unsent.interrupted = false;
    // After a dialog around it has opened, which moves the focus too.
    queueMicrotask(() => input.focus());
  }

  function send(event: SubmitEvent) {
    event.preventDefault();
    const sent = unsent.text;
    if (!sent.trim()) return;
    void requests.run(async () => {
      await connection.act('/chat', { text: sent });
      // What was typed on meanwhile is the start of the next message.
      if (unsent.text.startsWith(sent)) unsent.text = unsent.text.slice(sent.length);
    }, sent);
  }
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="log" aria-label={t('chat.title')} tabindex="0">
    <div class="lines">
      {#each messages as message, index (index)}
        {const notice = $derived(noticeText(message))}
        {#if message.kind === 'chat'}
          <p>
            <strong>
              {#if message.seat !== null && seats[message.seat].name === message.name}
                <Shield seat={message.seat} size={16} />
              {/if}
              <bdi>{senderOf(message)}</bdi>
            </strong>
            <bdi>{message.text}</bdi>
          </p>
        {:else if notice}
          <p class="soft">{notice}</p>
        {/if}
      {:else}
        <p class="soft">{t('chat.empty')}</p>
      {/each}
    </div>
  </div>
  <ErrorMessage {requests} />
  {#if connection.takesPart}
    <form onsubmit={send}>
      <input
        aria-label={t('chat.message')}
        placeholder={t('chat.message')}
        autocomplete="off"
        maxlength={limit('chat_length')}
        enterkeyhint="send"
        bind:value={unsent.text}
        onfocus={() => noteFocus(true)}
        onblur={() => noteFocus(false)}
        {@attach takeUp}
        {@attach bequeath((key) => unsent.type(key))}
      />
      <button class="button icon" aria-label={t('chat.send')} disabled={!unsent.text.trim()}>
        <Send />
      </button>
    </form>
  {:else}
    <p class="soft">{t('chat.spectator')}</p>
  {/if}
</div>

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    min-height: 0;
  }

  /* Reversed, so that the browser keeps the newest line in view. */
  .scroll {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    overflow-y: auto;
  }

  .lines {
    display: grid;
    gap: var(--space-2);
    margin-bottom: auto;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  form {
    display: flex;
    gap: var(--space-2);
  }
</style>
