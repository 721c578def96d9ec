<!-- Asks how to print the deck, and downloads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { OfferedGame, Options } from '$/api/types';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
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
  const requests = new RequestQueue();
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
    void requests.run(() => downloadPrintables(game.id, whole).then(onclose));
  }
</script>

<Dialog title={t('print.title')} {onclose}>
  <form onsubmit={make} aria-busy={requests.busy}>
    <p class="soft">{t('print.help')}</p>
    <SegmentedControl
      legend={t('new.players')}
      items={game.players.map((value) => ({ value, label: t('new.count', { count: value }) }))}
      value={order.players}
      onchange={(value) => (order.players = value)}
    />
    <div class="pair">
      <SegmentedControl
        legend={t('print.paper')}
        items={['a4', 'letter'].map((value) => ({ value, label: t(`print.paper.${value}`) }))}
        value={order.paper}
        onchange={(value) => (order.paper = value)}
      />
      <SegmentedControl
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
    <ErrorMessage {requests} />
    <button class="button primary" aria-disabled={requests.busy}>
      {t(requests.busy ? 'print.making' : 'print.make')}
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
