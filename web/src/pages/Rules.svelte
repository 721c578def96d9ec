<script lang="ts">
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';
  import RulesText from '$/ui/RulesText.svelte';
  import Site from '$/ui/Site.svelte';

  const { game }: { game: string } = $props();
</script>

<Site title="{t(`${game}.title`)}: {t('rules.title')}">
  <div class="panel">
    <img src={coverOf(game)} alt="" width="640" height="360" />
    <div class="text">
      <p>
        <a class="button primary" href="/new/{game}">{t('home.play')}</a>
        <a class="button" href="/learn/{game}">{t('rules.tutorial')}</a>
      </p>
      <RulesText {game} />
    </div>
  </div>
</Site>

<style>
  .panel {
    max-width: 48rem;
    margin: 0 auto;
    overflow: hidden;
  }

  img {
    display: block;
    width: 100%;
    height: clamp(8rem, 30vw, 16rem);
    object-fit: cover;
  }

  .text {
    padding: clamp(1rem, 4vw, 2.5rem);
  }

  p {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-5);
  }
</style>
