<!-- The score pad: each part of each player's score, with the counts behind it. -->
<script lang="ts">
  import { list, t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { tip } from '$/ui/tip.svelte';
  import MeasureSign from '../../art/MeasureSign.svelte';
  import { useTileSet } from '../../model/tiles';
  import { bonusCard, marks, tileName } from '../../words/names';
  import type { Sheet } from './sheet.svelte';
  import { favorName, favorOf } from './words';

  const { sheet }: { sheet: Sheet } = $props();
  const { components } = useTileSet();
  const { seats, favors, winners } = $derived(sheet.score);
  const stacks = $derived(
    (sheet.shared.empty_stacks ?? []).map((id) => (Number(id) ? id : tileName(id))),
  );
  const won = (seat: number) => ({ won: winners.includes(seat) });
</script>

<!-- With nothing to focus, a keyboard could not scroll the result. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="lw-slip" tabindex="0" role="region" aria-label={t('result.show')}>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each seats.keys() as seat (seat)}
          <th class={won(seat)} scope="col">
            <Shield {seat} size={26} /><bdi title={sheet.name(seat)}>{sheet.name(seat)}</bdi>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      <tr data-part="track">
        <th scope="row">{t('ludwig.sheet.field.track')}</th>
        {#each seats as { parts }, seat (seat)}<td class={won(seat)}>
            <b>{parts.track}</b>
          </td>{/each}
      </tr>
      {#each favors as { id, counts, points } (id)}
        <tr data-part="favor-{id}">
          <th scope="row">
            <span class="favor">
              <MeasureSign measure={favorOf(id, components)} size={22} />{favorName(id, components)}
            </span>
          </th>
          {#each counts as count, seat (seat)}
            <td class={won(seat)}><b>{points[seat]}</b><small>{marks(count)}</small></td>
          {/each}
        </tr>
      {/each}
      <tr data-part="bonus_cards">
        <th scope="row">{t('ludwig.part.bonus_cards')}</th>
        {#each seats as { parts, bonus_cards }, seat (seat)}
          <td class={won(seat)}>
            <b>{parts.bonus_cards}</b>
            {#each bonus_cards as { id, points } (id)}
              {const { card, title, pays } = $derived(bonusCard(id, components))}
              <button class="card" {@attach tip(() => ({ title, text: [pays] }))}>
                <MeasureSign measure={card} size={18} /><span class="spoken-only">{title}</span>
                <small>{points}</small>
              </button>
            {/each}
          </td>
        {/each}
      </tr>
      <tr data-part="money">
        <th scope="row">{t('ludwig.part.money')}</th>
        {#each seats as { parts, money }, seat (seat)}
          <td class={won(seat)}><b>{parts.money}</b><small>{marks(money)}</small></td>
        {/each}
      </tr>
      <tr data-part="empty_stacks">
        <th scope="row">
          {t('ludwig.part.empty_stacks')}<br />
          <small>{stacks.length ? list(stacks) : t('ludwig.sheet.no_stacks')}</small>
        </th>
        {#each seats as { parts }, seat (seat)}
          <td class={won(seat)}><b>{parts.empty_stacks}</b></td>
        {/each}
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t('result.total')}</th>
        {#each seats as { score }, seat (seat)}<td class={won(seat)}>{score}</td>{/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  div {
    padding: clamp(0.5rem, 2cqw, 1.25rem);
  }

  table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    font-size: clamp(0.8125rem, 1.4cqw, 1rem);
  }

  th,
  td {
    padding: 0.4rem 1px;
    line-height: 1.2;
    text-align: center;
    vertical-align: top;
  }

  thead td {
    width: 36%;
  }

  thead th {
    border-radius: var(--radius) var(--radius) 0 0;
  }

  bdi {
    display: block;
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th[scope='row'] {
    font-weight: inherit;
    text-align: start;
  }

  .favor,
  .card {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  b {
    display: block;
    font-size: 1.2em;
  }

  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }

  .card {
    position: relative;
    justify-content: center;
    width: 100%;
    min-height: 1.5rem;
    cursor: help;
  }

  tbody tr > * {
    border-top: 1px solid var(--line);
  }

  tfoot tr > * {
    border-top: 2px solid var(--line-strong);
    border-radius: 0 0 var(--radius) var(--radius);
    font: var(--text-lg) var(--font-display);
  }

  .won {
    background: var(--gold-wash);
  }
</style>
