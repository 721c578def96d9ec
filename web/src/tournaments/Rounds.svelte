<!-- The tables of one round at a time, with their results. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import Pencil from '~icons/lucide/pencil';
  import type { TournamentTable } from '$/api/schema';
  import { list, t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Following } from './following.svelte';
  import ResultForm from './ResultForm.svelte';
  import { pointsText } from './words';

  /** More than this would put the standings out of reach on a phone. */
  const AT_FIRST = 6;

  const { following, sought }: { following: Following; sought: string } = $props();
  const { rounds, round: latest } = $derived(following.tournament);
  // It follows each new round, and between them is the viewer's to choose.
  let chosen = $derived(latest);
  const { tables, byes } = $derived(rounds[chosen - 1]);
  const isMine = ({ players }: TournamentTable) => players.includes(following.me?.id ?? '');
  const shown = $derived(
    tables
      .filter(({ players }) => players.some((id) => following.matches(id, sought)))
      .sort((a, b) => Number(isMine(b)) - Number(isMine(a))),
  );
  let expanded = $state(false);
  const folded = $derived(!expanded && !following.organising && shown.length > AT_FIRST);
  let entering = $state.raw<{ round: number; table: TournamentTable } | null>(null);

  function noteOn({ status, places, entered, id }: TournamentTable): string | null {
    if (status === 'playing') return t('rounds.playing');
    return places ? (entered && id ? t('rounds.entered') : null) : t('rounds.no_result');
  }
</script>

<Card title={t('rounds.round', { round: chosen })}>
  {#if latest > 1}
    <div class="rounds" role="group" aria-label={t('organise.rounds')}>
      {#each rounds as { number } (number)}
        <button
          class={['button icon small', { primary: number === chosen }]}
          aria-label={t('rounds.round', { round: number })}
          aria-pressed={number === chosen}
          onclick={() => (chosen = number)}
        >
          {number}
        </button>
      {/each}
    </div>
  {/if}
  <ul class="tables">
    {#each folded ? shown.slice(0, AT_FIRST) : shown as table (table.number)}
      {const { id, number, players, places, scores, points } = $derived(table)}
      {const note = $derived(noteOn(table))}
      <li class={{ mine: isMine(table) }}>
        <header>
          <h3>{t('rounds.table', { number })}</h3>
          {#if note}<span class={['chip', { gold: table.status === 'playing' }]}>{note}</span>{/if}
          <span class="acts">
            {#if id}
              <a
                class="button quiet icon small"
                href="/t/{id}"
                aria-label={t('rounds.open', { number })}
              >
                <Eye />
              </a>
            {/if}
            {#if following.organising}
              <button
                class={['button icon small', { quiet: id || places }]}
                aria-label={t('entry.title', { number })}
                onclick={() => (entering = { round: chosen, table })}
              >
                <Pencil />
              </button>
            {/if}
          </span>
        </header>
        {#each players as player, seat (player)}
          <p class={{ won: places?.[seat] === 1 }}>
            <Shield {seat} size={18} />
            <bdi>{following.nameOf(player)}</bdi>
            {#if scores?.[seat] != null}
              <span class="soft">{t('rounds.score', { score: scores[seat] })}</span>
            {/if}
            {#if points}<span class="points">+{pointsText(points[seat])}</span>{/if}
          </p>
        {/each}
      </li>
    {/each}
  </ul>
  {#if folded}<button class="button" onclick={() => (expanded = true)}>
      {t('rounds.all', { count: shown.length })}
    </button>{/if}
  {#if byes.length}
    <p class="soft bye">
      {t('rounds.bye', { names: list(byes.map((id) => following.nameOf(id))) })}
    </p>
  {/if}
</Card>

{#if entering}<ResultForm {following} {...entering} onclose={() => (entering = null)} />{/if}

<style>
  .rounds {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .tables {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li {
    padding: var(--space-1) var(--space-3) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .mine {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }

  header,
  li p {
    display: flex;
    column-gap: var(--space-2);
    align-items: center;
  }

  header {
    flex-wrap: wrap;
    min-height: 2.25rem;
  }

  .acts {
    display: flex;
    margin: 0 calc(-1 * var(--space-2)) 0 auto;
  }

  bdi {
    flex: 1;
  }

  bdi,
  .bye {
    overflow-wrap: anywhere;
  }

  .won {
    font-weight: 700;
  }

  .points {
    min-width: 2.25em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
