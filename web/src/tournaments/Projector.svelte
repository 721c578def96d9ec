<!-- A tournament on a screen across the room: how to join, where to sit, and who leads. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Back from '~icons/lucide/arrow-left';
  import Enlarge from '~icons/lucide/maximize';
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import type { Tournament } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import QrCode from '$/ui/QrCode.svelte';
  import { Following } from './following.svelte';
  import PagedList from './PagedList.svelte';
  import Podium from './Podium.svelte';
  import Rank from './Rank.svelte';
  import { pointsText, stageText } from './words';

  const PAGE_MS = 8000;

  const { first }: { first: Tournament } = $props();
  const following = new Following(untrack(() => first));
  const { tournament } = $derived(following);
  const { name, game, status, round, rounds, standings, invitation } = $derived(tournament);
  const playing = $derived(rounds.at(-1)?.tables.filter((each) => each.status === 'playing') ?? []);
  // By name, since that is all that someone looking for their table knows.
  const seated = $derived(
    [
      ...playing.flatMap(({ players, number }) =>
        players.map((id, seat) => ({ id, at: `${number}`, seat: seat + 1 })),
      ),
      ...(rounds.at(-1)?.byes ?? []).map((id) => ({ id, at: t('projector.bye'), seat: 0 })),
    ].sort((a, b) =>
      following
        .nameOf(a.id)
        .localeCompare(following.nameOf(b.id), settings.language, { numeric: true }),
    ),
  );
  const stage = $derived(`${status} ${round}`);
  let turn = $state(0);
  let paused = $state(false);

  // Each new stage begins again at the first page.
  $effect(() => {
    if (stage) turn = 0;
  });

  $effect(() => {
    if (paused) return;
    const timer = setInterval(() => (turn += 1), PAGE_MS);
    return () => clearInterval(timer);
  });

  /** Where the browser allows it, the screen is kept from dimming. */
  function stayAwake() {
    const lock = navigator.wakeLock?.request().catch(() => null);
    return () => void lock?.then((held) => held?.release());
  }
</script>

<svelte:head><title>{name} · Crenel</title></svelte:head>

{#snippet named(id: string)}
  <bdi title={following.nameOf(id)}>{following.nameOf(id)}</bdi>
{/snippet}

<main {@attach stayAwake}>
  <header>
    <img src={coverOf(game)} alt="" />
    <div class="title">
      <h1 dir="auto">{name}</h1>
      <p>
        <strong>{stageText(tournament)}</strong>
        {#if playing.length}· {t('projector.playing', { count: playing.length })}{/if}
        {#if following.polled.error}
          <span class="fault" role="alert">· {t('table.reconnecting')}</span>
        {/if}
      </p>
    </div>
    <nav aria-label={t('tournament.projector')}>
      <a class="button quiet icon" href={following.path} aria-label={t('table.to_tournament')}>
        <Back />
      </a>
      <button
        class="button quiet icon"
        aria-label={t(paused ? 'projector.resume' : 'projector.pause')}
        onclick={() => (paused = !paused)}
      >
        {#if paused}<Play />{:else}<Pause />{/if}
      </button>
      {#if document.fullscreenEnabled}
        <button
          class="button quiet icon"
          aria-label={t('projector.full_screen')}
          onclick={() =>
            document.fullscreenElement
              ? document.exitFullscreen()
              : document.documentElement.requestFullscreen()}
        >
          <Enlarge />
        </button>
      {/if}
    </nav>
  </header>

  {#if status === 'waiting'}
    <section class="panel join">
      <h2>{t('projector.join')}</h2>
      <QrCode url={invitation} width="min(100%, 52vh)" />
      <p>{invitation}</p>
    </section>
  {:else if status === 'playing'}
    <PagedList title={t('projector.tables')} caption={t('projector.seats')} items={seated} {turn}>
      {#snippet children({ id, at, seat })}{@render named(id)}<strong>{at}</strong>{#if seat}<span
            class="seat"
          >
            · {seat}
          </span>{/if}{/snippet}
    </PagedList>
  {:else}
    <section class="panel podium">
      <img src={coverOf(game)} alt="" />
      <Podium {following} />
    </section>
  {/if}

  {#if round}
    <PagedList
      title={t('standings.title')}
      caption={t('standings.points')}
      items={standings}
      {turn}
    >
      {#snippet children(standing)}
        <Rank {standing} />{@render named(standing.id)}
        <strong>{pointsText(standing.points)}</strong>
      {/snippet}
    </PagedList>
  {:else}
    <PagedList
      title={t('tournament.entrants', { count: standings.length })}
      items={[...standings].reverse()}
      {turn}
    >
      {#snippet children({ id })}{@render named(id)}{/snippet}
    </PagedList>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    min-height: 100dvh;
    padding: 0.6em;
    font-size: max(1rem, min(3.2vh, 1.9vw));
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: center;
  }

  header img {
    height: 3.4em;
    border-radius: var(--radius);
  }

  .title {
    flex: 1 1 10em;
    min-width: 0;
  }

  h1 {
    font-size: 1.8em;
    overflow-wrap: anywhere;
  }

  header strong {
    color: var(--accent);
  }

  nav {
    display: flex;
    font-size: var(--text-lg);
  }

  bdi {
    display: block;
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .seat {
    color: var(--ink-soft);
  }

  .join {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    place-items: center;
    align-content: center;
    padding: 0.8em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.5em;
  }

  .podium {
    display: grid;
    grid-template: minmax(6em, 1fr) auto / minmax(0, 1fr);
    gap: 1em;
    padding: 0.8em 0.8em 0;
  }

  .podium img {
    width: 100%;
    height: 0;
    min-height: 100%;
    border-radius: var(--radius);
    object-fit: cover;
  }

  @media (aspect-ratio > 1) {
    main {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    header {
      grid-column: 1 / -1;
    }
  }
</style>
