<!-- One day's castle, and what you can do about it. -->
<script lang="ts">
  import Hammer from '~icons/lucide/hammer';
  import Hourglass from '~icons/lucide/hourglass';
  import { api, TranslatedError } from '$/api/client';
  import { RequestQueue } from '$/api/request-queue.svelte';
  import type { Daily, DailyTable } from '$/api/schema';
  import { ensurePlayer, session } from '$/api/session.svelte';
  import { go } from '$/browser/router.svelte';
  import { settings } from '$/browser/settings.svelte';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import ErrorMessage from '$/ui/ErrorMessage.svelte';
  import CastlePicture from './CastlePicture.svelte';
  import Figures from './Figures.svelte';
  import { dayName, duration } from './words';

  const { daily }: { daily: Daily } = $props();
  const { you, over, game } = $derived(daily);
  const LAST_HOUR = 3600;
  const requests = new RequestQueue();
  const canPlay = $derived(!over && (!you || you.status === 'playing'));
  const built = $derived(you?.score != null && you.table);

  function play() {
    void requests.run(async () => {
      const player = await ensurePlayer();
      if (!player) {
        const cause = session.sign_up === 'open' ? 'no_cookie' : 'sign_up_closed';
        throw new TranslatedError(t(`error.${cause}`));
      }
      const name = player.name ?? (settings.name || null);
      go(`/t/${(await api<DailyTable>('/daily/play', { name })).id}`);
    });
  }
</script>

<section class="panel" aria-labelledby="day">
  {#if !built}
    <div class="art"><img src={coverOf(game)} alt="" width="640" height="360" /></div>
  {/if}
  <div class="words">
    <header>
      <h1 id="day">{t(over ? 'daily.picture.title' : 'daily.today')}</h1>
      <p class="soft">{dayName(daily.day)} · {t(`${game}.title`)}</p>
    </header>
    {#if you?.status !== 'finished'}
      <p>{t(`daily.${over ? 'past' : 'now'}.${you?.status ?? 'new'}`)}</p>
    {/if}
    <Figures {daily} />
    {#if you?.table && you.status === 'playing'}
      <a class="button primary large" href="/t/{you.table}"><Hammer />{t('daily.go_on')}</a>
    {:else if canPlay}
      <button class="button primary large" aria-busy={requests.busy} onclick={play}>
        <Hammer />{t('daily.play')}
      </button>
      <ErrorMessage {requests} />
      <div class="ways">
        <a class="button quiet" href="/learn/{game}">{t('home.learn')}</a>
        <a class="button quiet" href="/rules/{game}">{t('rules.title')}</a>
      </div>
    {:else if you?.table && you.score !== null}
      {#key you.table}
        <CastlePicture
          {daily}
          table={you.table}
          name={session.player?.name}
          score={you.score}
          place={you.place}
          own
        />
      {/key}
      <div class="ways">
        <a class="button" href="/t/{you.table}">{t('daily.table')}</a>
        {#if over}
          <a class="button" href="/review/{you.table}">{t('review.title')}</a>
          <a class="button" href="/replay/{you.table}">{t('replay.title')}</a>
        {/if}
      </div>
    {/if}
    {#if over}
      <a class="button" href="/daily">{t('daily.to_today')}</a>
      <p class="soft seed">{t('daily.seed', { seed: daily.seed })}</p>
    {:else}
      {const time = $derived(duration(daily.next_in))}
      {const hurry = $derived(canPlay && daily.next_in < LAST_HOUR)}
      <p class={['next', { hurry }]}>
        <Hourglass />{t(hurry ? 'daily.hurry' : built ? 'daily.next.review' : 'daily.next', {
          time,
        })}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    overflow: hidden;
  }

  .art {
    position: relative;
  }

  .art::after {
    position: absolute;
    inset: auto 0 -1px;
    height: 15px;
    background: repeating-linear-gradient(90deg, var(--surface) 0 30px, transparent 0 50px);
    content: '';
  }

  img {
    display: block;
    width: 100%;
    height: auto;
    aspect-ratio: 2;
    object-fit: cover;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: clamp(1rem, 3vw, 1.5rem);
  }

  .large {
    min-height: 3.25rem;
    font-size: var(--text-lg);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways > * {
    flex-grow: 1;
  }

  .next {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  .next > :global(svg) {
    flex: none;
  }

  .hurry {
    color: var(--bad);
    font-weight: 600;
  }

  .seed {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
