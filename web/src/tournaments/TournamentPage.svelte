<!-- One tournament, for its entrants, its organiser and anyone who looks on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import Screen from '~icons/lucide/presentation';
  import Share from '~icons/lucide/qr-code';
  import type { Tournament } from '$/api/schema';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import ClubLayout from '$/site/ClubLayout.svelte';
  import Card from '$/ui/Card.svelte';
  import Dialog from '$/ui/Dialog.svelte';
  import ShareLink from '$/ui/ShareLink.svelte';
  import { Following } from './following.svelte';
  import Organising from './Organising.svelte';
  import Podium from './Podium.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import Terms from './Terms.svelte';
  import YourPart from './YourPart.svelte';

  /** With more entrants than this, a name is hard to find by eye. */
  const FEW = 12;

  const { first }: { first: Tournament } = $props();
  const following = new Following(untrack(() => first));
  const { tournament, path } = $derived(following);
  const { name, game, status, organiser, standings, round } = $derived(tournament);
  let sharing = $state(false);
  let sought = $state('');
</script>

{#snippet share()}<ShareLink url={tournament.invitation} label={t('tournament.link')} />{/snippet}

<ClubLayout title={name}>
  <header class="panel">
    <img src={coverOf(game)} alt="" />
    <div class="about">
      <h1><bdi>{name}</bdi></h1>
      <p class="soft">
        <a href="/rules/{game}">{t(`${game}.title`)}</a>
        {#if organiser.name}· {t('tournament.organised_by', { name: organiser.name })}{/if}
      </p>
      <Terms {tournament} />
      <div class="tools">
        {#if status !== 'waiting'}
          <button class="button small" onclick={() => (sharing = true)}>
            <Share />{t('tournament.share')}
          </button>
        {/if}
        <a class="button small" href="{path}/projector" target="_blank">
          <Screen />{t('tournament.projector')}
        </a>
        {#if round}
          <a class="button small" href="/api/v1{path}/standings.csv" download><Download />CSV</a>
        {/if}
      </div>
    </div>
  </header>
  {#if following.polled.error}<p class="fault" role="alert">{following.polled.error}</p>{/if}
  {#if status !== 'over'}
    <YourPart {following} />
  {:else if standings[0]?.points}
    <div class="panel podium"><Podium {following} /></div>
  {/if}
  {#if standings.length > FEW}
    <input
      type="search"
      bind:value={sought}
      placeholder={t('tournament.find')}
      aria-label={t('tournament.find')}
    />
  {/if}
  <div class="columns">
    {#if status !== 'over' || round}
      <div class="column">
        {#if status === 'waiting'}<Card title={t('tournament.invite')}>{@render share()}</Card>{/if}
        {#if following.organising && status !== 'over'}<Organising {following} />{/if}
        {#if round}<Rounds {following} {sought} />{/if}
      </div>
    {/if}
    <Standings {following} {sought} />
  </div>
</ClubLayout>

{#if sharing}
  <Dialog title={t('tournament.share')} onclose={() => (sharing = false)}>{@render share()}</Dialog>
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: hidden;
  }

  img {
    width: 100%;
    height: 6rem;
    object-fit: cover;
  }

  .about {
    display: grid;
    gap: var(--space-2);
    align-content: center;
    padding: clamp(1rem, 3vw, 1.5rem);
    overflow-wrap: anywhere;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .podium {
    padding: var(--space-5) var(--space-4) 0;
  }

  .columns,
  .column {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: var(--space-5);
    align-items: start;
  }

  @media (width >= 50rem) {
    header {
      grid-template-columns: 20rem minmax(0, 1fr);
    }

    img {
      height: 100%;
    }

    .columns {
      grid-auto-flow: column;
    }
  }
</style>
