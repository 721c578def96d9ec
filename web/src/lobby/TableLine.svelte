<!-- One of Your tables: how it stands, the way to it, and a button beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Summary } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { coverOf } from '$/games';
  import { list, t } from '$/i18n/index.svelte';
  import { seatName } from '$/table/names';
  import { resultText } from '$/table/result';

  const { table, children }: { table: Summary; children?: Snippet } = $props();

  function standing({ seats, status, abandoned, to_move, your_turn, outcome }: Summary): string {
    if (your_turn) return t('prompt.your_turn');
    if (abandoned) return t('abandoned.title');
    if (status === 'waiting') return t('waiting.title');
    if (to_move !== null) return t('prompt.turn', { name: seatName(seats, to_move) });
    return outcome ? resultText(outcome, (seat) => seatName(seats, seat)) : t('prompt.over');
  }

  const when = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(settings.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
</script>

<div class={['panel', { mine: table.your_turn }]}>
  <a href="/t/{table.id}">
    <img src={coverOf(table.game)} alt="" width="72" height="72" />
    <span>
      <strong>{t(`${table.game}.title`)}</strong>
      <span class="standing">{standing(table)}</span>
      <span class="soft">
        {#if table.rated}{t('table.rated')} ·{/if}
        {#if table.daily}{t('nav.daily')} ·{/if}
        {#if table.practice}{t('table.practice')} ·{/if}
        {when(table.updated_at)} ·
        {list(table.seats.map((_, seat) => seatName(table.seats, seat)))}
      </span>
    </span>
  </a>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    height: 100%;
  }

  a {
    display: flex;
    flex: 1;
    gap: var(--space-3);
    align-items: center;
    align-self: stretch;
    min-width: 0;
    padding: var(--space-2);
    color: inherit;
    text-decoration: none;
  }

  a > span {
    display: grid;
    line-height: 1.3;
    overflow-wrap: anywhere;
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
</style>
