<!-- Each table of a playtest, with what its people said. -->
<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import type { PlaytestTable } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import { QUESTIONS } from '$/playtest/questions';
  import { seatName } from '$/table/names';
  import Card from '$/ui/Card.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { duration } from './numbers';

  const { tables, question }: { tables: PlaytestTable[]; question: string } = $props();
  const PAGE = 20;
  let most = $state(PAGE);
  let onlyComments = $state(false);
  const shown = $derived(
    tables.filter(({ seats }) => !onlyComments || seats.some((seat) => seat.feedback?.comment)),
  );

  const moment = (seconds: number) =>
    new Date(seconds * 1000).toLocaleString(settings.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
</script>

<Card title={t('people.tables')}>
  {#if question}<p class="soft asked">{t('people.asked', { question })}</p>{/if}
  <label class="check">
    <input type="checkbox" bind:checked={onlyComments} />{t('people.only_comments')}
  </label>
  {#each shown.slice(0, most) as { id, status, seats, ...table } (id)}
    <article>
      <header>
        <span class={['chip', { gold: status === 'finished' }]}>
          {t(`people.status.${status}`)}
        </span>
        <span class="soft">
          {moment(table.created_at)} · {duration(table.seconds)} · {t('people.moves', {
            count: table.moves,
          })}
        </span>
        {#if table.has_record}
          <a class="button small" href="/replay/{id}" target="_blank">{t('replay.title')}</a>
        {:else if status === 'playing' || status === 'idle'}
          <a class="button small" href="/t/{id}" target="_blank">{t('people.watch')}</a>
        {/if}
      </header>
      <ul>
        {#each seats as { kind, left, place, score, seconds, feedback }, seat (seat)}
          <li>
            <p class="who">
              <Shield {seat} size={22} />
              <strong><bdi>{seatName(seats, seat)}</bdi></strong>
              {#if place === 1 && seats.length > 1}<span role="img" aria-label={t('seat.winner')}>
                  <Crown />
                </span>{/if}
              {#if score !== null}<span>{t('people.score', { score })}</span>{/if}
              {#if kind === 'person'}<span class="soft">
                  {t('people.thought', { time: duration(seconds) })}
                </span>{/if}
              {#if left}<span class="chip">{t('people.left')}</span>{/if}
            </p>
            {#if feedback}
              <p class="answers">
                {#each QUESTIONS.filter((each) => feedback[each]) as each (each)}
                  <span class="chip">
                    {t(`people.answer.${each}`, {
                      words: t(`feedback.${each}.scale`, { value: feedback[each] }),
                    })}
                  </span>
                {/each}
              </p>
              {#if feedback.comment}<blockquote dir="auto">{feedback.comment}</blockquote>{/if}
            {/if}
          </li>
        {/each}
      </ul>
    </article>
  {/each}
  {#if shown.length > most}
    <button class="button" onclick={() => (most += PAGE)}>{t('people.more')}</button>
  {/if}
</Card>

<style>
  article,
  ul,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  article {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  header,
  .who,
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    font-size: var(--text-sm);
  }

  header a {
    margin-inline-start: auto;
  }

  .who,
  .asked,
  blockquote {
    overflow-wrap: anywhere;
  }

  [role='img'] {
    color: var(--gold-ink);
  }

  .answers,
  blockquote {
    margin: 0 0 0 1.9rem;
  }

  blockquote {
    max-width: 46rem;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--gold);
    white-space: pre-line;
  }
</style>
