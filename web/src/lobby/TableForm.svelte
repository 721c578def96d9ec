<!-- Seats and options for a new table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Printer from '~icons/lucide/printer';
  import { api } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Created, Game, Games } from '$/api/schema';
  import { session, sitDown } from '$/api/session.svelte';
  import type { Options } from '$/api/types';
  import { go } from '$/browser/router.svelte';
  import { change, settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import Shield from '$/ui/Shield.svelte';
  import ExpansionField from '$/variants/ExpansionField.svelte';
  import { FileReading } from '$/variants/file-reading.svelte';
  import OptionField from '$/variants/OptionField.svelte';
  import PlayerCount from '$/variants/PlayerCount.svelte';
  import Printables from '$/variants/Printables.svelte';
  import { bringVariant, broughtVariant, type Variant } from '$/variants/variant';
  import VariantField from '$/variants/VariantField.svelte';
  import { clockName, CLOCKS } from './clocks';

  const { server, game }: { server: Games; game: Game } = $props();
  const { id, players: counts, options: offered, presets } = untrack(() => game);
  const defaults: Options = Object.fromEntries(offered.map((each) => [each.name, each.default]));
  const ruleSets = Object.entries({ standard: {}, ...presets });
  const { clock_min, clock_max } = untrack(() => server.limits);
  const clocks = CLOCKS.filter((each) => !each || (clock_min <= each && each <= clock_max));
  const requests = new RequestQueue();
  const reading = new FileReading(id);

  let players = $state(2);
  const chairs = $state(
    Array.from({ length: Math.max(...counts) }, (_, seat) => ({
      who: seat ? 'easy' : 'me',
      name: seat ? '' : (session.player?.name ?? settings.name),
    })),
  );
  let variant = $state.raw(broughtVariant());
  let options = $state({ ...defaults, ...broughtVariant()?.options });
  let expansion = $state<string | null>(null);
  let printing = $state.raw<{ components?: object } | null>(null);
  let first = $state<number | 'lot'>(0);
  let clock = $state<number | null>(null);
  let listed = $state(false);
  let ratedChosen = $state(false);
  let hintsChosen = $state<boolean | null>(null);

  const seats = $derived(chairs.slice(0, players));
  const ruleSet = $derived(
    ruleSets.findLast(([, set]) =>
      Object.entries(set).every(([name, value]) => options[name] === value),
    )?.[0] ?? 'standard',
  );
  const invites = $derived(seats.some(({ who }) => who === 'open'));
  const canBeRated = $derived(players > 1 && (session.player || session.sign_up === 'open'));
  const rated = $derived(ratedChosen && Boolean(canBeRated));
  const hints = $derived(!rated && (hintsChosen ?? !invites));
  const suggested = $derived(session.player?.ratings[id] && session.player.suggested[id]);
  const ownSeat = $derived(seats.findIndex(({ who }) => who === 'me'));

  function setPlayers(count: number) {
    players = count;
    if (first !== 'lot' && first >= count) first = 0;
  }

  /** A preset leaves alone the options that no preset sets, such as a variant's. */
  function setRules(name: string) {
    for (const option of Object.values(presets).flatMap(Object.keys)) {
      options[option] = presets[name]?.[option] ?? defaults[option];
    }
  }

  /** A variant's options go with it, unless they have been changed here. */
  function setVariant(next: Variant | null) {
    for (const [name, value] of Object.entries(variant?.options ?? {})) {
      if (options[name] === value) options[name] = defaults[name];
    }
    Object.assign(options, next?.options);
    bringVariant((variant = next));
  }

  /** A variant is whole components, so it takes an expansion's place. */
  async function chosenComponents(): Promise<object | undefined> {
    if (variant || !expansion) return variant?.components;
    return api<object>(`/games/${id}/expansions/${expansion}`);
  }

  function print() {
    void requests.run(async () => {
      printing = { components: await chosenComponents() };
    }, 'print');
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (reading.pending && !rated) return;
    void requests.run(async () => {
      const names = seats.map(({ who, name }) => (who === 'me' && name.trim()) || null);
      const body = { game: id, seats: seats.map(({ who }) => who), names, options, first, clock };
      const terms = rated ? { options: defaults } : { components: await chosenComponents() };
      const asked = { ...body, hints, listed, rated, ...terms };
      const table = await sitDown(() => api<Created>('/tables', asked));
      if (ownSeat >= 0) change({ name: names[ownSeat] ?? '' });
      go(`/t/${table.id}`);
    });
  }
</script>

<form class="panel" onsubmit={start}>
  <PlayerCount {counts} bind:value={() => players, setPlayers} />
  <ol class="seats">
    {#each seats as chair, seat (seat)}
      {const number = $derived(seat + 1)}
      <li>
        <Shield {seat} size={28} />
        <select aria-label={t('new.seat', { number })} bind:value={chair.who}>
          <option value="me">{t(ownSeat < 0 || seat <= ownSeat ? 'new.me' : 'new.here')}</option>
          <option value="open">{t('new.friend')}</option>
          {#each server.bots as bot (bot)}
            <option value={bot}>
              {bot === suggested ? t('new.suggested', { bot: botName(bot) }) : botName(bot)}
            </option>
          {/each}
        </select>
        {#if chair.who === 'me'}
          <input
            aria-label={t('seat.name_of', { number })}
            placeholder={t('new.name')}
            maxlength={server.limits.name_length}
            bind:value={chair.name}
          />
        {/if}
      </li>
    {/each}
  </ol>

  {#if ruleSets.length > 1 && !rated}
    <div class="field">
      <SegmentedControl
        legend={t('rules.title')}
        items={ruleSets.map(([value]) => ({ value, label: t(`${id}.preset.${value}`) }))}
        value={ruleSet}
        onchange={setRules}
      />
      <p class="soft">{t(`${id}.preset.${ruleSet}.help`)}</p>
    </div>
  {/if}

  <div class="pair">
    <label class="field">
      <span>{t('new.first')}</span>
      <select bind:value={first}>
        {#each seats.keys() as seat (seat)}
          <option value={seat}>{t('new.seat', { number: seat + 1 })}</option>
        {/each}
        <option value="lot">{t('new.lot')}</option>
      </select>
    </label>
    <label class="field">
      <span>{t('new.clock')}</span>
      <select bind:value={clock}>
        {#each clocks as seconds (seconds)}<option value={seconds}>
            {clockName(seconds)}
          </option>{/each}
      </select>
    </label>
  </div>
  {#if clock}<p class="soft">{t('new.clock.help')}</p>{/if}
  <div class="checks">
    <label class="check">
      <input
        type="checkbox"
        disabled={rated}
        bind:checked={() => hints, (on) => (hintsChosen = on)}
      />
      {t('new.hints')}
    </label>
    {#if canBeRated}
      <label class="check">
        <input type="checkbox" bind:checked={ratedChosen} />{t('table.rated')}
      </label>
    {/if}
    {#if invites || rated || listed}<label class="check">
        <input type="checkbox" bind:checked={listed} />{t('new.listed')}
      </label>{/if}
  </div>

  {#if rated}
    <p class="soft">{t('new.rated.help')}</p>
  {:else}
    {#if !variant}<ExpansionField {game} bind:value={expansion} />{/if}
    <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
      <summary>{t('new.more')}</summary>
      <div class="more">
        {#each offered as option (option.name)}
          <OptionField game={id} {option} bind:value={options[option.name]} />
        {/each}
      </div>
    </details>

    <VariantField {variant} {reading} onchange={setVariant} />
  {/if}
  <ErrorMessage {requests} />
  <button class="button primary" disabled={reading.pending && !rated}>
    {t(invites ? 'new.invite' : 'new.start')}
  </button>
  {#if server.printable.includes(id)}
    <button type="button" class="button" disabled={reading.pending} onclick={print}>
      <Printer />{t('print.title')}
    </button>
  {/if}
</form>

{#if printing}
  {const components = $derived(printing.components)}
  <Printables {game} {players} {options} {components} onclose={() => (printing = null)} />
{/if}

<style>
  form,
  .more,
  .seats,
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  form {
    padding: clamp(1rem, 3vw, 1.5rem);
  }

  .seats {
    gap: var(--space-2);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .pair {
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .checks {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-5);
  }

  summary {
    padding: var(--space-1) 0;
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }

  .more {
    padding-top: var(--space-3);
  }

  .primary {
    min-height: 3.25rem;
    font-size: 1.125rem;
  }
</style>
