<script lang="ts">
  import { api } from '$/api';
  import { coverOf } from '$/games';
  import { list, t } from '$/i18n/index.svelte';
  import { settings } from '$/settings.svelte';
  import { verdict } from '$/table/verdict';
  import { seatName } from './names';
  import { loadOffer } from './offer';
  import { heldTables } from './tokens';
  import type { Summary } from './types';

  const REFRESH_MS = 20_000;
  const SHOWN_AT_FIRST = 6;
  let tables = $state.raw<Summary[]>([]);
  let showsAll = $state(false);

  async function refresh() {
    const held = heldTables();
    if (!held.length || document.hidden) return;
    try {
      const asked = held.slice(0, (await loadOffer()).limits.tables_per_summary);
      tables = (await api<{ tables: Summary[] }>('/summaries', { tables: asked })).tables;
    } catch {
      // The list stays as it was until the server is back.
    }
  }

  $effect(() => {
    void refresh();
    const refreshing = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(refreshing);
  });

  function standing({ seats, status, to_move, your_turn, outcome }: Summary): string {
    if (your_turn) return t('prompt.your_turn');
    if (status === 'waiting') return t('waiting.title');
    if (to_move !== null) return t('prompt.turn', { name: seatName(seats, to_move) });
    return outcome ? verdict(outcome, (seat) => seatName(seats, seat)) : t('prompt.over');
  }

  const when = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(settings.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if tables.length}
  <section aria-labelledby="your-tables">
    <h2 id="your-tables">{t('home.your_tables')}</h2>
    <ul class="tables">
      {#each showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST) as table (table.id)}
        <li>
          <a class={['panel', { mine: table.your_turn }]} href="/t/{table.id}">
            <img src={coverOf(table.game)} alt="" width="72" height="72" />
            <span>
              <strong>{t(`${table.game}.title`)}</strong>
              <span class="standing">{standing(table)}</span>
              <span class="soft">
                {#if table.practice}{t('table.practice')} ·{/if}
                {when(table.updated_at)} ·
                {list(table.seats.map((_, seat) => seatName(table.seats, seat)))}
              </span>
            </span>
          </a>
        </li>
      {/each}
    </ul>
    {#if !showsAll && tables.length > SHOWN_AT_FIRST}
      <button class="button" onclick={() => (showsAll = true)}>
        {t('home.all_tables', { count: tables.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
  }

  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2);
    color: inherit;
    text-decoration: none;
  }

  a > span {
    display: grid;
  }

  a > span > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .mine {
    border-color: var(--gold);
    background: var(--gold-wash);
  }

  .mine .standing {
    color: var(--gold-ink);
    font-weight: 700;
  }

  img {
    flex: none;
    border-radius: var(--radius);
    object-fit: cover;
  }

  button {
    justify-self: start;
  }
</style>
