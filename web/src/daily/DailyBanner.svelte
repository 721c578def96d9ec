<!-- The home page's way to the daily castle. -->
<script lang="ts">
  import Arrow from '~icons/lucide/arrow-right';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';

  const now = new Date();
  const month = $derived(
    now.toLocaleDateString(settings.language, { month: 'short', timeZone: 'UTC' }),
  );
</script>

<a class="panel" href="/daily">
  <span class="leaf" aria-hidden="true"><span>{month}</span>{now.getUTCDate()}</span>
  <span class="words">
    <strong>{t('nav.daily')}</strong>
    <span class="soft">{t('home.daily')}</span>
  </span>
  <Arrow />
</a>

<style>
  a {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-3) var(--space-4);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--gold);
  }

  a > :global(svg) {
    flex: none;
    color: var(--accent);
    font-size: var(--text-lg);
  }

  .leaf {
    display: grid;
    flex: none;
    width: 3.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.5rem;
    font-weight: 800;
    text-align: center;
  }

  .leaf span {
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    text-transform: uppercase;
  }

  .words {
    display: grid;
    flex: 1;
  }

  strong {
    font: var(--text-lg) var(--font-display);
  }
</style>
