<!-- Your tournaments and the club's listed ones, and the way to organise another. -->
<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import { Polled } from '$/api/polled.svelte';
  import type { Tournaments } from '$/api/schema';
  import { coverOf, GAMES } from '$/games';
  import { day, t } from '$/i18n/index.svelte';
  import Terms from './Terms.svelte';

  const REFRESH_MS = 10_000;
  const polled = new Polled<Tournaments>(() => '/tournaments', REFRESH_MS);
  const all = $derived(polled.value?.tournaments);
</script>

<header class="panel">
  <div class="words">
    <h1>{t('tournaments.title')}</h1>
    <p>{t('tournaments.text')}</p>
    <a class="button primary" href="/tournaments/new"><Trophy />{t('tournaments.organise')}</a>
  </div>
  <div class="banners">
    {#each GAMES as game (game)}<img src={coverOf(game)} alt="" />{/each}
  </div>
</header>
{#if polled.error}<p class="fault" role="alert">{polled.error}</p>{/if}
{#if all && !all.length}<p class="none">{t('tournaments.none')}</p>{/if}
{#each ['waiting', 'playing', 'over'] as status (status)}
  {const some = $derived(all?.filter((each) => each.status === status) ?? [])}
  {#if some.length}
    <section aria-labelledby={status}>
      <h2 id={status}>{t(`tournaments.${status}`)}</h2>
      <ul class="listed">
        {#each some as each (each.id)}
          <li>
            <a class={['panel', { yours: each.yours }]} href="/tournaments/{each.id}">
              <img src={coverOf(each.game)} alt="" />
              <span class="about">
                <bdi>{each.name}</bdi>
                <span class="soft">
                  {t(`${each.game}.title`)} · {t('tournament.entrants', { count: each.entrants })}
                  · {day(each.created_at)}
                  {#if each.yours}· <strong>{t('tournaments.yours')}</strong>{/if}
                </span>
                <Terms tournament={each} />
              </span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/each}

<style>
  header {
    display: flex;
    flex-wrap: wrap-reverse;
    overflow: hidden;
  }

  .words {
    display: grid;
    flex: 1 1 20rem;
    gap: var(--space-3);
    align-self: center;
    justify-items: start;
    padding: clamp(1rem, 3vw, 2rem);
  }

  .banners {
    display: grid;
    flex: 1 1 18rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
    padding: 0 clamp(1rem, 3vw, 2rem);
  }

  .banners img {
    width: 100%;
    height: clamp(7rem, 22vw, 12rem);
    object-fit: cover;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 86%, 0 100%);
  }

  section,
  .listed {
    display: grid;
    gap: var(--space-3);
  }

  .listed {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
  }

  li a {
    display: flex;
    height: 100%;
    overflow: hidden;
    color: inherit;
    text-decoration: none;
  }

  li a:hover {
    border-color: var(--line-strong);
  }

  li .yours {
    border-color: var(--gold);
  }

  li img {
    flex: none;
    width: clamp(4rem, 18vw, 7rem);
    object-fit: cover;
  }

  .about {
    display: grid;
    gap: var(--space-1);
    align-content: center;
    min-width: 0;
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }

  bdi {
    font: var(--text-lg) / 1.2 var(--font-display);
  }

  .none {
    color: var(--ink-soft);
    text-align: center;
  }
</style>
