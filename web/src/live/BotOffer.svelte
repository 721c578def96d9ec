<!-- After a wait at a listed table, offers bots for the seats that nobody has come to. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import { t } from '$/i18n/index.svelte';
  import { suggestedBot } from '$/lobby/suggestion';
  import { botName } from '$/table/names';

  const { game, onfill }: { game: string; onfill: (bot: string) => void } = $props();
  const WAIT_MS = 20_000;
  const bot = $derived(suggestedBot(game));
  let waited = $state(false);

  $effect(() => {
    const waiting = setTimeout(() => (waited = true), WAIT_MS);
    return () => clearTimeout(waiting);
  });
</script>

<div role="status">
  <p>{t(waited ? 'lobby.nobody_yet' : 'lobby.waiting')}</p>
  {#if waited}
    <button class="button primary" onclick={() => onfill(bot)}>
      <Bot />{t('lobby.play_bot', { bot: botName(bot) })}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--gold-wash);
  }
</style>
