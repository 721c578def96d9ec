<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import Clock from '~icons/lucide/clock';
  import Users from '~icons/lucide/users';
  import DailyBanner from '$/daily/DailyBanner.svelte';
  import { coverOf, GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import YourTables from '$/lobby/YourTables.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
</script>

<SiteLayout>
  <div class="home">
    <header>
      <h1>{t('home.title')}</h1>
      <p>{t('home.text')}</p>
    </header>
    <YourTables />
    <ul class="games">
      {#each GAMES as game (game)}
        {const title = $derived(t(`${game}.title`))}
        <li class="panel">
          <a href="/new/{game}" tabindex="-1" aria-hidden="true">
            <img src={coverOf(game)} alt="" width="640" height="360" />
          </a>
          <div class="words">
            <h2>{title}</h2>
            <p class="soft facts">
              <span><Users />{t(`${game}.players`)}</span>
              <span><Clock />{t(`${game}.length`)}</span>
            </p>
            <p class="blurb">{t(`${game}.blurb`)}</p>
            <div class="ways" role="group" aria-label={title}>
              <a class="button primary" href="/new/{game}">{t('home.play')}</a>
              <a class="button" href="/learn/{game}">{t('home.learn')}</a>
              <a class="button quiet" href="/rules/{game}">{t('rules.title')}</a>
            </div>
          </div>
        </li>
      {/each}
    </ul>
    <DailyBanner />
    <div class="more">
      <a class="button" href="/lobby"><Users />{t('home.lobby')}</a>
      <a class="button" href="/review"><Chart />{t('review.upload')}</a>
    </div>
  </div>
</SiteLayout>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(1.5rem, 4vw, 2.5rem);
  }

  header {
    display: grid;
    gap: var(--space-3);
    padding-top: clamp(0rem, 3vw, 2.5rem);
    text-align: center;
  }

  h1 {
    font-size: clamp(1.75rem, 5.5vw, 3.25rem);
  }

  header p {
    color: var(--ink-soft);
    font-size: clamp(1rem, 2vw, 1.2rem);
    text-wrap: balance;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-5);
  }

  li {
    display: grid;
    grid-template-rows: auto 1fr;
    overflow: hidden;
  }

  li > a {
    position: relative;
    overflow: hidden;
  }

  li > a::after {
    position: absolute;
    inset: auto 0 -1px;
    height: 11px;
    background: repeating-linear-gradient(90deg, var(--surface) 0 22px, transparent 0 36px);
    content: '';
  }

  img {
    display: block;
    width: 100%;
    height: auto;
    transition: scale 0.6s;
  }

  li:hover img {
    scale: 1.04;
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-4);
  }

  .facts,
  .facts span,
  .ways {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .facts {
    gap: var(--space-4);
  }

  .blurb {
    flex: 1;
    margin-bottom: var(--space-2);
  }

  .more {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }

  .primary {
    flex: 1;
  }
</style>
