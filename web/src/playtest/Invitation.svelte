<!-- What a playtest's link opens: the designer's words, the variant's rules, and a table. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import Flask from '~icons/lucide/flask-conical';
  import type { Games, Playtest } from '$/api/schema';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import RulesText from '$/table/RulesText.svelte';
  import SeatsForm from './SeatsForm.svelte';
  import UnfinishedGame from './UnfinishedGame.svelte';

  const { playtest, server }: { playtest: Playtest; server: Games } = $props();
  const { game, name, note, closed, players, options, components } = $derived(playtest);
  const source = $derived({
    // The page for every count is made from the game for two, which this may not allow.
    players: players.length > 1 && players.includes(2) ? undefined : Array(players[0]),
    options,
    components,
    rulesVersion: playtest.rules_version,
  });
  let rules: HTMLElement;
  let seats: HTMLElement;

  function show(part: HTMLElement) {
    part.focus({ preventScroll: true });
    part.scrollIntoView();
  }
</script>

<div class="invitation">
  <header>
    <img src={coverOf(game)} alt="" width="640" height="360" />
    <p><span class="chip gold"><Flask />{t('playtest.chip')}</span> {t(`${game}.title`)}</p>
    <h1><bdi>{name}</bdi></h1>
    {#if note}<blockquote dir="auto">{note}</blockquote>{/if}
    {#if !closed}<p class="soft">{t('playtest.blurb')}</p>{/if}
    <p class="ways">
      <button class="button" onclick={() => show(rules)}><Book />{t('playtest.read_first')}</button>
      <a href="/learn/{game}" target="_blank">{t('playtest.learn')}</a>
    </p>
  </header>
  <div class="seats" tabindex="-1" bind:this={seats}>
    <UnfinishedGame {playtest} />
    {#if closed}
      <p class="panel closed" role="status">{t('error.playtest_closed')}</p>
    {:else}
      <SeatsForm {playtest} {server} />
    {/if}
  </div>
  <section class="panel" aria-label={t('playtest.rules')} tabindex="-1" bind:this={rules}>
    <p class="soft">{t('playtest.rules.help')}</p>
    <RulesText {game} {source} />
    {#if !closed}
      <button class="button primary" onclick={() => show(seats)}>{t('playtest.ready')}</button>
    {/if}
  </section>
</div>

<style>
  .invitation {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5) var(--space-6);
    max-width: 62rem;
    margin: 0 auto;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  img {
    width: 100%;
    height: clamp(7rem, 24vw, 14rem);
    margin-bottom: var(--space-2);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
    object-fit: cover;
  }

  blockquote {
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--gold);
    white-space: pre-line;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
  }

  .seats,
  section {
    outline: none;
    scroll-margin: var(--space-4);
  }

  section,
  .closed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: clamp(1rem, 3vw, 2rem);
  }

  @media (width >= 56rem) {
    .invitation {
      grid-template-columns: minmax(0, 1fr) 23rem;
      align-items: start;
    }

    .seats {
      grid-area: 1 / 2 / 3;
    }
  }

  @media (width >= 56rem) and (height >= 46rem) {
    .seats {
      position: sticky;
      top: var(--space-4);
    }
  }
</style>
