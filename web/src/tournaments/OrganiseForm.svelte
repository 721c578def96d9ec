<!-- The terms of a new tournament. -->
<script lang="ts">
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Games, TournamentCreated } from '$/api/schema';
  import { session } from '$/api/session.svelte';
  import { go } from '$/browser/router.svelte';
  import { storedInTab, storeInTab } from '$/browser/storage';
  import { coverOf, GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import { clockName, CLOCKS } from '$/lobby/clocks';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import NameFirst from './NameFirst.svelte';

  const USUAL = {
    name: '',
    game: GAMES[0],
    table_size: 2,
    rounds: 3,
    clock: 300,
    cardboard: false,
    rated: true,
    listed: true,
  };
  const SIZES = [2, 3, 4].map((value) => ({ value, label: String(value) }));

  const { server }: { server: Games } = $props();
  const { limits } = $derived(server);
  const requests = new RequestQueue();
  const terms = $state(storedInTab('tournament', USUAL));
  const clocks = $derived(
    [...CLOCKS.filter((each) => each !== null), USUAL.clock]
      .filter((each) => limits.clock_min <= each && each <= limits.clock_max)
      .sort((a, b) => a - b),
  );
  $effect(() => storeInTab('tournament', terms));

  function organise(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(async () => {
      const clock = clocks.includes(terms.clock) ? terms.clock : null;
      const { id } = await api<TournamentCreated>('/tournaments', { ...terms, clock });
      storeInTab('tournament', { ...terms, name: '' });
      go(`/tournaments/${id}`, { replace: true });
    });
  }
</script>

<section class="panel">
  <h1>{t('organise.title')}</h1>
  {#if !session.player?.name}
    <NameFirst text={t('organise.name_first')} label={t('organise.continue')} />
  {:else}
    <form onsubmit={organise}>
      <label class="field">
        <span>{t('organise.name')}</span>
        <input required bind:value={terms.name} maxlength={limits.tournament_name_length} />
      </label>
      <div class="covers" role="radiogroup" aria-label={t('lobby.game')}>
        {#each GAMES as game (game)}
          <label>
            <img src={coverOf(game)} alt="" />
            <span>{t(`${game}.title`)}</span>
            <input type="radio" name="game" value={game} bind:group={terms.game} />
          </label>
        {/each}
      </div>
      <div class="two">
        <SegmentedControl
          legend={t('organise.table_size')}
          items={SIZES}
          value={terms.table_size}
          onchange={(size) => (terms.table_size = size)}
        />
        <label class="field">
          <span>{t('organise.rounds')}</span>
          <input
            type="number"
            required
            min="1"
            max={limits.tournament_rounds}
            bind:value={terms.rounds}
          />
        </label>
      </div>
      <SegmentedControl
        legend={t('organise.where')}
        items={[
          { value: false, label: t('organise.online') },
          { value: true, label: t('tournament.cardboard') },
        ]}
        value={terms.cardboard}
        onchange={(cardboard) => (terms.cardboard = cardboard)}
      />
      <p class="soft">{t(terms.cardboard ? 'organise.cardboard.help' : 'organise.online.help')}</p>
      <div>
        {#if !terms.cardboard}
          <label class="field">
            <span>{t('new.clock')}</span>
            <select bind:value={terms.clock}>
              {#each clocks as clock (clock)}<option value={clock}>
                  {clockName(clock)}
                </option>{/each}
            </select>
          </label>
          <label class="check">
            <input type="checkbox" bind:checked={terms.rated} />{t('table.rated')}
          </label>
        {/if}
        <label class="check">
          <input type="checkbox" bind:checked={terms.listed} />{t('organise.listed')}
        </label>
      </div>
      <ErrorMessage {requests} />
      <button class="button primary">{t('organise.create')}</button>
    </form>
  {/if}
</section>

<style>
  section,
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  section {
    justify-self: center;
    width: min(100%, 40rem);
    padding: clamp(1rem, 3vw, 2rem);
  }

  .covers,
  .two {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: clamp(0.5rem, 2vw, 1rem);
  }

  .covers label {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-sm);
    line-height: 1.2;
    text-align: center;
  }

  .covers label:has(:checked) {
    border-color: var(--gold);
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
    font-weight: 700;
  }

  .covers img {
    width: 100%;
    aspect-ratio: 16 / 10;
    border-radius: var(--radius) var(--radius) 0 0;
    object-fit: cover;
  }

  .covers span {
    align-self: center;
    padding: var(--space-2) var(--space-1);
    overflow-wrap: anywhere;
  }

  .covers input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: pointer;
  }

  p {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
