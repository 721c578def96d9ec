<!-- Takes the table's place while a shared device changes hands, so no secret is in the page. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Fault from '$/ui/Fault.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import Shield from '$/ui/Shield.svelte';
  import { takesOver } from '$/ui/stray';
  import { Task } from '$/ui/task.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting, seat }: { sitting: Sitting; seat: number } = $props();
  const name = $derived(sitting.play.name(seat));
  const task = new Task();
</script>

<main data-game={sitting.game} data-curtain {@attach takesOver}>
  <div class="panel">
    <Shield {seat} size={72} />
    <h1>{t('curtain.title', { name })}</h1>
    <p class="soft">{t('curtain.text')}</p>
    <button
      class="button primary"
      onclick={() => task.run(() => sitting.liftCurtain())}
      {@attach focusForKeyboard}
    >
      {t('curtain.lift')}
    </button>
    <Fault {task} />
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
