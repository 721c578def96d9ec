<!-- Asks how to print the deck, and downloads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchFile } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Game } from '$/api/schema';
  import type { Options } from '$/api/types';
  import { download } from '$/browser/files';
  import { LANGUAGES, settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import PlayerCount from './PlayerCount.svelte';

  interface Props {
    game: Game;
    players: number;
    options: Options;
    components?: object;
    onclose: () => void;
  }

  const { game, players, options, components, onclose }: Props = $props();
  const requests = new RequestQueue();
  const order = $state({
    players: untrack(() => players),
    paper: /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4',
    language: settings.language,
    backs: false,
    ink_saving: false,
    rules: true,
  });

  function make(event: SubmitEvent) {
    event.preventDefault();
    const whole = { ...order, options, components };
    void requests.run(async () => {
      const pdf = await fetchFile(`/games/${game.id}/printables`, whole);
      download(`${game.id}-${whole.players}p.pdf`, pdf);
      onclose();
    });
  }
</script>

<Dialog title={t('print.title')} {onclose}>
  <form onsubmit={make} aria-busy={requests.busy}>
    <p class="soft">{t('print.help')}</p>
    <PlayerCount counts={game.players} bind:value={order.players} />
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
