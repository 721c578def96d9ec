<script lang="ts">
  import type { BotHeadlines, Headlines, Interval } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';
  import { decimal, percent } from './numbers';

  interface Props {
    game: string;
    people?: Headlines;
    bots?: BotHeadlines;
  }

  interface Row {
    label: string;
    of: (figures: Headlines) => (Partial<Interval> & { value: number }) | undefined;
    isShare?: boolean;
  }

  const { game, people, bots }: Props = $props();
  const either = $derived((people ?? bots)!);
  const headlines: Row[] = $derived([
    { label: t('people.figures.turns'), of: ({ turns }) => turns },
    { label: t('people.figures.score'), of: ({ best_score }) => best_score },
    ...either.seats.map((_, seat) => ({
      label: t('people.figures.seat', { number: seat + 1 }),
      of: ({ seats }: Headlines) => seats[seat],
      isShare: true,
    })),
    ...Object.keys(either.endings)
      .filter((reason) => people?.endings[reason]?.value || bots?.endings[reason]?.value)
      .map((reason) => ({
        label: t('people.figures.ending', { how: t(`${game}.report.ending.${reason}`) }),
        of: ({ endings }: Headlines) => endings[reason],
        isShare: true,
      })),
  ]);
  const cards: Row[] = $derived(
    either.cards.map(({ id, name }) => ({
      label: name,
      of: ({ cards }) => ({ value: cards.find((card) => card.id === id)?.played ?? 0 }),
      isShare: true,
    })),
  );
</script>

{#snippet table(rows: Row[])}
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">
          {t('people.figures.people')}
          <small>{t('people.figures.games', { count: people?.games ?? 0 })}</small>
        </th>
        <th scope="col">
          {bots ? botName(bots.bot) : t('people.figures.bots')}
          <small>{t('people.figures.games', { count: bots?.games ?? 0 })}</small>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { label, of, isShare }, index (index)}
        {const text = $derived(isShare ? percent : decimal)}
        <tr>
          <th scope="row">{label}</th>
          {#each [people, bots] as side, column (column)}
            {const figure = $derived(side && of(side))}
            <td>
              {#if figure}
                <strong>{text(figure.value)}</strong>
                {#if figure.low !== undefined && figure.high !== undefined && figure.low < figure.high}
                  <small>{text(figure.low)}–{text(figure.high)}</small>
                {/if}
                {#if isShare}<i class={{ bots: column }} style:width="{100 * figure.value}%"
                  ></i>{/if}
              {:else}
                –
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

{@render table(headlines)}
<p class="soft">{t('people.figures.help')}</p>
{#if cards.length}
  <details>
    <summary>{t('people.figures.cards')}</summary>
    {@render table(cards)}
  </details>
{/if}

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: var(--space-2) var(--space-3) var(--space-2) 0;
    border-bottom: 1px solid var(--line);
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }

  tbody th {
    font-weight: inherit;
  }

  small {
    display: inline-block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  strong {
    margin-inline-end: var(--space-1);
  }

  thead small {
    display: block;
  }

  i {
    display: block;
    height: 4px;
    margin-top: 3px;
    border-radius: 2px;
    background: var(--accent);
  }

  .bots {
    background: var(--gold);
  }

  summary {
    padding: var(--space-2) 0;
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }
</style>
