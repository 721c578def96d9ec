<!-- Takes the table's place while a shared device changes hands, so no secret is in the page. -->
<script lang="ts">
  import { RequestQueue } from '$/api/request-queue.svelte';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import Shield from '$/ui/Shield.svelte';
  import { takesOver } from '$/ui/stray-presses';
  import type { LiveSource } from './live-source.svelte';

  const { source, seat }: { source: LiveSource; seat: number } = $props();
  const name = $derived(source.play.name(seat));
  const requests = new RequestQueue();
</script>

<main data-game={source.game} data-curtain {@attach takesOver}>
  <div class="panel">
    <Shield {seat} size={72} />
    <h1>{t('curtain.title', { name })}</h1>
    <p class="soft">{t('curtain.text')}</p>
    <button
      class="button primary"
      onclick={() => requests.run(() => source.liftCurtain())}
      {@attach focusForKeyboard}
    >
      {t('curtain.lift')}
    </button>
    <ErrorMessage {requests} />
  </div>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    height: 100dvh;
    padding: var(--space-4);
    background:
      linear-gradient(rgb(0 0 0 / 0.45), transparent 25% 70%, rgb(0 0 0 / 0.5)),
      repeating-linear-gradient(90deg, #4d0f14, #8f2329 2.2rem, #6b161c 3.4rem, #4d0f14 4.4rem);
  }

  div {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    max-width: 22rem;
    padding: var(--space-5);
    box-shadow:
      0 0 0 4px var(--gold),
      var(--shadow-lg);
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
