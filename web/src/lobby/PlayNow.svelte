<!-- The quickest ways to a game: against whoever is here, or against the bot nearest your rating. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import Swords from '~icons/lucide/swords';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Games, Seated } from '$/api/schema';
  import { reloadSession, session, sitDown } from '$/api/session.svelte';
  import { go } from '$/browser/router.svelte';
  import { change, settings } from '$/browser/settings.svelte';
  import { amend, stored } from '$/browser/storage';
  import { coverOf, GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { botName, ratingText } from '$/table/names';
  import Card from '$/ui/Card.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import PlayerCount from '$/variants/PlayerCount.svelte';
  import { suggestedBot } from './suggestion';

  const { server }: { server: Games } = $props();
  const requests = new RequestQueue();
  const last = stored('play_now', { game: GAMES[0], players: 2, rated: true });
  let game = $state(GAMES.includes(last.game) ? last.game : GAMES[0]);
  let players = $state(last.players);
  let rated = $state(last.rated);
  let name = $state(settings.name);
  reloadSession().catch(() => {}); // a game may have changed the ratings

  const counts = $derived(server.games.find(({ id }) => id === game)?.players ?? []);
  const rating = $derived(session.player?.ratings[game]);
  const bot = $derived(suggestedBot(game));
  const closed = $derived(!session.player && session.sign_up === 'invited');

  function start(path: string, body: object) {
    void requests.run(async () => {
      amend('play_now', { game, players, rated });
      if (!session.player?.name) change({ name: name.trim() });
      const asked = { game, rated, name: session.player?.name ?? settings.name, ...body };
      go(`/t/${(await sitDown(() => api<Seated>(path, asked))).id}`);
    });
  }

  const playBots = () =>
    start('/tables', { seats: ['me', ...Array(players - 1).fill(bot)], first: 'lot' });
</script>

<Card title={t('lobby.find')}>
  <div class="games" role="radiogroup" aria-label={t('lobby.game')}>
    {#each GAMES as each (each)}
      <label>
        <input type="radio" name="game" value={each} bind:group={game} />
        <img src={coverOf(each)} alt="" width="64" height="44" />
        {t(`${each}.title`)}
      </label>
    {/each}
  </div>
  {#if closed}
    <p>{t('error.sign_up_closed')}</p>
    <a class="button" href="/account">{t('nav.sign_in')}</a>
  {:else}
    <PlayerCount counts={counts.filter((count) => count > 1)} bind:value={players} />
    {#if !session.player?.name}
      <label class="field">
        <span>{t('seat.your_name')}</span>
        <input bind:value={name} maxlength={server.limits.name_length} autocomplete="nickname" />
      </label>
    {/if}
    <label class="check">
      <input type="checkbox" bind:checked={rated} />
      {t('table.rated')}
      {#if rating}<span class="soft">
          {t('lobby.your_rating', { rating: ratingText(rating) })}
        </span>{/if}
    </label>
    <ErrorMessage {requests} />
    <button class="button primary" onclick={() => start('/lobby/play', { players })}>
      <Swords />{t('lobby.play_now')}
    </button>
    <button class="button" onclick={playBots}>
      <Bot />{t('lobby.play_bot', { bot: botName(bot) })}
    </button>
  {/if}
  <a class="own" href="/new/{game}">{t('lobby.own_table')}</a>
</Card>

<style>
  .games {
    display: grid;
    gap: var(--space-1);
  }

  .games label {
    position: relative;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius);
    line-height: 1.2;
  }

  .games label:has(:checked) {
    border-color: var(--gold);
    background: var(--gold-wash);
    font-weight: 700;
  }

  .games input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  img {
    flex: none;
    border-radius: calc(var(--radius) - 3px);
    object-fit: cover;
  }

  .check .soft {
    margin-left: auto;
  }

  .primary {
    min-height: 3.25rem;
    font-size: 1.125rem;
  }

  .own {
    justify-self: center;
    padding: var(--space-2);
  }
</style>
