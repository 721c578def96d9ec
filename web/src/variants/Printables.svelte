<!-- Asks how to print the deck, and downloads it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchDownload, type Downloaded } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Game } from '$/api/schema';
  import type { Options } from '$/api/types';
  import { download } from '$/browser/files';
  import { LANGUAGES, settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import DownloadNotes from './DownloadNotes.svelte';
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
    format: 'pdf',
    players: untrack(() => players),
    paper: /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4',
    language: settings.language,
    backs: false,
    ink_saving: false,
    rules: true,
    size: '822x1122',
    location: '',
  });
  let notes = $state.raw<Downloaded['notes']>({});
  const isPdf = $derived(order.format === 'pdf');

  const choices = (name: string, values: string[]) =>
    values.map((value) => ({ value, label: t(`print.${name}.${value}`) }));

  function make(event: SubmitEvent) {
    event.preventDefault();
    const whole = { ...order, ink_saving: isPdf && order.ink_saving, options, components };
    void requests.run(async () => {
      const file = await fetchDownload(`/games/${game.id}/printables`, whole);
      const ending = whole.format === 'pdf' ? '.pdf' : `-${whole.format}.zip`;
      download(`${game.id}-${whole.players}p${ending}`, file.content);
      notes = file.notes;
      if (!Object.keys(notes).length && whole.format !== 'tts') onclose();
    });
  }
</script>

<Dialog title={t('print.title')} {onclose}>
  <form onsubmit={make} aria-busy={requests.busy}>
    <SegmentedControl
      legend={t('print.format')}
      items={choices('format', ['pdf', 'cards', 'tts'])}
      value={order.format}
      onchange={(value) => ([order.format, notes] = [value, {}])}
    />
    <p class="soft">{t(isPdf ? 'print.help' : `print.help.${order.format}`)}</p>
    <PlayerCount counts={game.players} bind:value={order.players} />
    <div class="pair">
      {#if isPdf}
        <SegmentedControl
          legend={t('print.paper')}
          items={choices('paper', ['a4', 'letter'])}
          value={order.paper}
          onchange={(value) => (order.paper = value)}
        />
      {:else if order.format === 'cards'}
        <SegmentedControl
          legend={t('print.size')}
          items={choices('size', ['822x1122', '825x1125'])}
          value={order.size}
          onchange={(value) => (order.size = value)}
        />
      {/if}
      <SegmentedControl
        legend={t('print.language')}
        items={LANGUAGES}
        value={order.language}
        onchange={(value) => (order.language = value)}
      />
    </div>
    {#if order.format === 'tts'}
      <label class="field">
        <span>{t('print.location')}</span>
        <input
          required
          maxlength="500"
          spellcheck="false"
          autocapitalize="off"
          bind:value={order.location}
        />
        <span class="soft">{t('print.location.help')}</span>
      </label>
    {:else if isPdf}
      <div>
        {#each ['rules', 'backs', 'ink_saving'] as const as extra (extra)}
          <label class="check">
            <input type="checkbox" bind:checked={order[extra]} />{t(`print.${extra}`)}
          </label>
        {/each}
      </div>
    {/if}
    <DownloadNotes {notes} />
    <ErrorMessage {requests} />
    <button class="button primary" aria-disabled={requests.busy}>
      {t(`print.${requests.busy ? 'making' : 'make'}${isPdf ? '' : '.zip'}`)}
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
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 45%), 1fr));
  }
</style>
