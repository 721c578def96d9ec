<script lang="ts">
  import Check from '~icons/lucide/circle-check';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { loadServerInfo } from '$/api/server-info.svelte';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import type { Answers } from './answers.svelte';
  import { QUESTIONS, SCALE } from './questions';
  import TextArea from './TextArea.svelte';

  /** `name` says whose they are, where people share a device. */
  const { answers, name }: { answers: Answers; name: string | null } = $props();
  const requests = new RequestQueue();
  const title = $derived(name ? t('feedback.title_for', { name }) : t('feedback.title'));
  let limit = $state<number>();
  let justSent = false;
  loadServerInfo().then(
    ({ limits }) => (limit = limits.comment_length),
    () => {}, // the server still holds to it
  );

  const itemsOf = (question: string) =>
    SCALE.map((value) => ({
      value,
      label: String(value),
      spoken: `${value}: ${t(`feedback.${question}.scale`, { value })}`,
    }));

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (answers.isBlank && !answers.sent) return void (requests.error = t('feedback.blank'));
    justSent = true;
    void requests.run(() => answers.send());
  }
</script>

{#if answers.editing}
  <form aria-label={title} aria-busy={requests.busy} onsubmit={send}>
    <h2>{title}</h2>
    {#each QUESTIONS as question (question)}
      <div>
        <SegmentedControl
          legend={t(`feedback.${question}`)}
          items={itemsOf(question)}
          value={answers.typed[question]}
          onchange={(value) => answers.change({ [question]: value })}
        />
        <p class="ends soft" aria-hidden="true">
          {#each [1, 3, 5] as value (value)}
            <span>{t(`feedback.${question}.scale`, { value })}</span>
          {/each}
        </p>
      </div>
    {/each}
    <TextArea
      label={answers.question || t('feedback.comment')}
      maxlength={limit}
      bind:value={() => answers.typed.comment, (comment) => answers.change({ comment })}
    />
    <ErrorMessage {requests} />
    <button class="button primary">{t('feedback.send')}</button>
  </form>
{:else}
  <div class="thanks">
    <p role="status"><Check />{name ? t('feedback.thanks_to', { name }) : t('feedback.thanks')}</p>
    <button
      class="button small"
      onclick={() => (answers.editing = true)}
      {@attach (button) => void (justSent && button.focus())}
    >
      {t('feedback.change')}
    </button>
  </div>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  .ends {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    padding: 2px var(--space-1) 0;
    font-size: var(--text-xs);
    text-align: center;
  }

  .ends :first-child {
    text-align: start;
  }

  .ends :last-child {
    text-align: end;
  }

  .thanks {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  .thanks p {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    align-items: center;
    color: var(--good);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
