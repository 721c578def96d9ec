<script lang="ts">
  import { GAMES } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import SiteLayout from '$/site/SiteLayout.svelte';
</script>

<SiteLayout title={t('about.title')}>
  <article class="panel prose">
    <h1>{t('about.title')}</h1>
    <p>{t('about.text')}</p>
    <h2>{t('about.games')}</h2>
    <ul>
      {#each GAMES as game (game)}
        <li><strong>{t(`${game}.title`)}</strong>: {t(`${game}.credit`)}</li>
      {/each}
    </ul>
    <p>{t('about.unaffiliated')} {t('about.buy')}</p>
    <h2>{t('about.art')}</h2>
    <p>{t('about.ours')}</p>
    <ul>
      {#each ['game_icons', 'lucide', 'fonts'] as credit (credit)}
        <li>{t(`about.${credit}`)}</li>
      {/each}
    </ul>
  </article>
</SiteLayout>

<style>
  article {
    max-width: 44rem;
    margin: 0 auto;
    padding: clamp(1rem, 4vw, 2.5rem);
  }
</style>
