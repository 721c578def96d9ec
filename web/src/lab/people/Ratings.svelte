<!-- How many played, for how long, and how they answered. -->
<script lang="ts">
  import type { PlaytestTable } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import { QUESTIONS, SCALE } from '$/playtest/questions';
  import Card from '$/ui/Card.svelte';
  import { decimal, duration, median } from './numbers';

  const { tables }: { tables: PlaytestTable[] } = $props();
  const having = (...statuses: PlaytestTable['status'][]) =>
    tables.filter(({ status }) => statuses.includes(status));
  const finished = $derived(having('finished'));
  const totals = $derived({
    finished: finished.length,
    given_up: having('abandoned', 'resigned', 'idle').length,
    under_way: having('waiting', 'playing').length,
    time: finished.length ? duration(median(finished.map(({ seconds }) => seconds))) : '–',
  });
  const given = $derived(tables.flatMap(({ seats }) => seats.flatMap((s) => s.feedback ?? [])));
</script>

<Card title={t('people.summary')}>
  <dl>
    {#each Object.entries(totals) as [name, value] (name)}
      <div>
        <dt>{t(`people.total.${name}`)}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#each given.length ? QUESTIONS : [] as question (question)}
    {const values = $derived(given.flatMap((each) => each[question] ?? []))}
    {const counts = $derived(SCALE.map((step) => values.filter((each) => each === step).length))}
    <div class="question">
      <p>
        <strong>{t(`feedback.${question}`)}</strong>
        {#if values.length}
          {const mean = $derived(values.reduce((a, b) => a + b) / values.length)}
          <span class="soft">
            {t('people.mean', {
              mean: decimal(mean),
              words: t(`feedback.${question}.scale`, { value: Math.round(mean) }),
              count: values.length,
            })}
          </span>
        {/if}
      </p>
      <ol>
        {#each SCALE as value, index (value)}
          {const words = $derived(
            `${t(`feedback.${question}.scale`, { value })}: ${counts[index]}`,
          )}
          <li title={words}>
            <i style:height="{(100 * counts[index]) / Math.max(1, ...counts)}%"></i>
            <span aria-hidden="true">{value}</span><span class="spoken-only">{words}</span>
          </li>
        {/each}
      </ol>
    </div>
  {:else}
    <p class="soft">{t('people.no_answers')}</p>
  {/each}
</Card>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(6.5rem, 45%), 1fr));
    gap: var(--space-2);
    margin: 0;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    margin: 0;
    font-size: var(--text-lg);
    font-weight: 700;
  }

  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    gap: var(--space-3);
    align-items: center;
  }

  .question p {
    display: grid;
    font-size: var(--text-sm);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 2px;
  }

  li {
    position: relative;
    display: grid;
    grid-template-rows: 1.5rem auto;
    align-items: end;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }

  i {
    border-radius: 2px 2px 0 0;
    background: var(--accent);
    box-shadow: 0 1px var(--line-strong);
    min-height: 1px;
  }
</style>
