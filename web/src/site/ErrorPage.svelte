<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import SiteLayout from './SiteLayout.svelte';

  const { text, retry = false }: { text: string; retry?: boolean } = $props();
</script>

<SiteLayout title={t('problem.title')}>
  <section class="panel">
    <h1>{t('problem.title')}</h1>
    <p role="alert">{text}</p>
    <div>
      <a class="button primary" href="/">{t('home.link')}</a>
      {#if retry}
        <button class="button" onclick={() => location.reload()}>{t('problem.retry')}</button>
      {/if}
    </div>
  </section>
</SiteLayout>

<style>
  section {
    display: grid;
    gap: var(--space-4);
    max-width: 32rem;
    margin: var(--space-6) auto;
    padding: var(--space-5);
  }

  div {
    display: flex;
    gap: var(--space-2);
  }
</style>
