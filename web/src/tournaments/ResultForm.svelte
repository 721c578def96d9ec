<!-- The organiser enters or corrects one table's result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { TournamentTable } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Following } from './following.svelte';

  interface Props {
    following: Following;
    round: number;
    table: TournamentTable;
    onclose: () => void;
  }

  const { following, round, table, onclose }: Props = $props();
  const requests = new RequestQueue();
  const startFrom = (given: (number | null)[] | null) =>
    table.players.map((_, seat) => given?.[seat] ?? null);
  let places = $state(untrack(() => startFrom(table.places)));
  const scores = $state(untrack(() => startFrom(table.scores)));
  const { tournament } = $derived(following);
  const isLast = $derived(
    tournament.rounds[round - 1].tables.every(
      ({ number, status }) => (number === table.number) === (status === 'playing'),
    ),
  );

  /** Only a suggestion: the organiser settles a tie by the game's own rules. */
  function placeByScore() {
    const given = scores.filter((score) => score !== null);
    if (given.length < scores.length) return;
    places = given.map((own) => 1 + given.filter((other) => other > own).length);
  }

  /** When one seat is left without a place, it can only have the one that is left. */
  function placeTheLast() {
    const free = places.map((_, index) => index + 1).filter((place) => !places.includes(place));
    if (free.length === 1) places = places.map((place) => place ?? free[0]);
  }

  function send(result: object) {
    void requests.run(async () => {
      await following.act('results', { round, table: table.number, ...result });
      onclose();
    });
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    send({ places, scores });
  }
</script>

<Dialog title={t('entry.title', { number: table.number })} {onclose}>
  <form onsubmit={save}>
    <div class="seats">
      <span class="soft">{t('rounds.round', { round })}</span>
      <span class="soft">{t('entry.score')}</span>
      <span class="soft">{t('result.place')}</span>
      {#each table.players as player, seat (player)}
        {const name = $derived(following.nameOf(player))}
        <span class="name"><Shield {seat} /><bdi>{name}</bdi></span>
        <input
          type="number"
          aria-label={t('entry.score_of', { name })}
          bind:value={() => scores[seat], (score) => [(scores[seat] = score), placeByScore()]}
        />
        <select
          required
          aria-label={t('entry.place_of', { name })}
          bind:value={() => places[seat], (place) => [(places[seat] = place), placeTheLast()]}
        >
          {#each table.players.keys() as index (index)}
            <option value={index + 1}>{index + 1}</option>
          {/each}
        </select>
      {/each}
    </div>
    <p class="soft">
      {t('entry.help')}
      {#if table.id}{t(table.status === 'playing' ? 'entry.calls_off' : 'entry.unrated')}{/if}
      {#if isLast && round < tournament.round_count}<strong>{t('entry.last')}</strong>{/if}
    </p>
    <ErrorMessage {requests} />
    <button class="button primary">{t('entry.save')}</button>
    {#if table.entered}
      <button type="button" class="button" onclick={() => send({ places: null })}>
        {t('entry.take_back')}
      </button>
    {/if}
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }

  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5rem 4.5rem;
    gap: var(--space-2);
    align-items: center;
  }

  .name {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
