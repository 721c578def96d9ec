<script lang="ts">
  import { untrack } from 'svelte';
  import Again from '~icons/lucide/list-restart';
  import { t } from '$/i18n/index.svelte';
  import PageLoader from '$/site/PageLoader.svelte';
  import BarButton from '$/table/BarButton.svelte';
  import TableLayout from '$/table/TableLayout.svelte';
  import { Tutorial } from '$/tutorial/tutorial.svelte';
  import { focusForKeyboard } from '$/ui/input';

  const { game }: { game: string } = $props();
  let loading = $state.raw(untrack(() => Tutorial.of(game)));

  function restart() {
    Tutorial.forget(game);
    loading = Tutorial.of(game);
  }
</script>

<svelte:head><title>{t(`${game}.title`)}: {t('rules.tutorial')} · Crenel</title></svelte:head>

{#key loading}<PageLoader promise={loading}>
    {#snippet children(tutorial)}
      {const { step, index, module } = $derived(tutorial)}
      {const total = $derived(module.lesson.steps.length)}
      <TableLayout play={tutorial.play} {module}>
        {#snippet tools()}
          {#if index && !tutorial.replying}
            <BarButton label={t('lesson.restart')} run={restart}><Again /></BarButton>{/if}
        {/snippet}
        {#snippet banner()}
          <section aria-label={t('rules.tutorial')} data-lesson={step?.id ?? 'done'}>
            <progress max={total} value={index} aria-label={t('lesson.progress')}></progress>
            <p aria-live="polite">
              {#if step}
                <b>{index + 1}/{total}</b>
                {t(`${game}.lesson.${step.id}`)}
              {:else}
                {t('lesson.done')}
              {/if}
            </p>
            {#if !step}
              <a class="button" href="/new/{game}" {@attach focusForKeyboard}>{t('home.play')}</a>
            {:else if !tutorial.script.length && !tutorial.replying}
              <!-- Each step has its own, so that a double tap does not skip one unread. -->
              {#key index}<button
                  class="button"
                  data-next
                  onclick={() => tutorial.next()}
                  {@attach focusForKeyboard}
                >
                  {t('lesson.next')}
                </button>{/key}
            {/if}
          </section>
        {/snippet}
      </TableLayout>
    {/snippet}
  </PageLoader>{/key}

<style>
  section {
    position: relative;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    min-height: 5rem;
    padding: var(--space-2) var(--space-3) var(--space-3);
    background: #1d3557;
    color: #fdf9ef;
    font-size: 1.0625rem;
  }

  p {
    max-width: 52rem;
    line-height: 1.3;
  }

  b {
    margin-right: var(--space-1);
    color: #f4cd78;
  }

  progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 4px;
    border: 0;
    appearance: none;
    background: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--gold);
    transition: width 0.4s;
  }

  progress::-moz-progress-bar {
    background: var(--gold);
  }

  .button,
  .button:hover:not(:disabled) {
    border: 0;
    outline-color: #fff;
    background: #f4cd78;
    color: #231a08;
  }

  @media (width < 40rem) {
    section {
      min-height: 6.875rem;
      font-size: var(--text-sm);
    }
  }
</style>
