<!-- Asks how to print the deck, and downloads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$/i18n/index.svelte';
  import { settings } from '$/settings.svelte';
  import type { Options } from '$/table/types';
  import Dialog from '$/ui/Dialog.svelte';
  import Fault from '$/ui/Fault.svelte';
  import Segments from '$/ui/Segments.svelte';
  import { Task } from '$/ui/task.svelte';
  import type { OfferedGame } from './types';
  import { downloadPrintables } from './variant';

  interface Props {
    game: OfferedGame;
    players: number;
    options: Options;
    components?: object;
    onclose: () => void;
  }

  const { game, players, options, components, onclose }: Props = $props();
  const LANGUAGES = [
    { value: 'en', label: 'English' },
    { value: 'ja', label: '日本語' },
  ];
  const task = new Task();
  const order = $state({
    players: untrack(() => players),
    paper: /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4',
    language: settings.language as string,
    backs: false,
    ink_saving: false,
    rules: true,
  });

  function make(event: SubmitEvent) {
    event.preventDefault();
    const whole = { ...order, options, components };
    void task.run(() => downloadPrintables(game.id, whole).then(onclose));
  }
</script>

<Dialog title={t('print.title')} {onclose}>
  <form onsubmit={make} aria-busy={task.busy}>
    <p class="soft">{t('print.help')}</p>
    <Segments
      legend={t('new.players')}
      items={game.players.map((value) => ({ value, label: t('new.count', { count: value }) }))}
      value={order.players}
      onchange={(value) => (order.players = value)}
    />
    <div class="pair">
      <Segments
        legend={t('print.paper')}
        items={['a4', 'letter'].map((value) => ({ value, label: t(`print.paper.${value}`) }))}
        value={order.paper}
        onchange={(value) => (order.paper = value)}
      />
      <Segments
        legend={t('print.language')}
        items={LANGUAGES}
        value={order.language}
        onchange={(value) => (order.language = value)}
      />
    </div>
    <div>
      {#each ['rules', 'backs', 'ink_saving'] as const as extra (extra)}
        <label class="check">
          <input type="checkbox" bind:checked={order[extra]} />{t(`print.${extra}`)}
        </label>
      {/each}
    </div>
    <Fault {task} />
    <button class="button primary" aria-disabled={task.busy}>
      {t(task.busy ? 'print.making' : 'print.make')}
    </button>
  </form>
</Dialog>

<style>
  form,
  .pair {
    display: grid;
    gap: var(--space-3);
  }

  .pair {
    grid-template-columns: 1fr 1fr;
  }
</style>
