<!-- What a playtest found. A run from an earlier release has it in English only. -->
<script lang="ts">
  import Chart from '~icons/lucide/chart-column';
  import Check from '~icons/lucide/circle-check';
  import Info from '~icons/lucide/info';
  import Warning from '~icons/lucide/triangle-alert';
  import type { Run } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';

  const { run }: { run: Run } = $props();
  const files = $derived(`/api/v1/lab/runs/${run.id}/files`);
  const translated = $derived(run.translations[settings.language]);
  const report = $derived(translated ? `report.${settings.language}.html` : 'report.html');
</script>

<div class="links">
  <a class="button primary" href="{files}/{report}" target="_blank" rel="noopener">
    <Chart />{t('lab.full_report')}
  </a>
  {#each [report, 'summary.json', 'games.parquet'] as name (name)}
    <a href="{files}/{name}" download={name}>{name}</a>
  {/each}
</div>
<ul class="findings">
  {#each translated ?? run.findings as { tone, headline, details }, index (index)}
    {const Icon = $derived(tone === 'warning' ? Warning : tone === 'good' ? Check : Info)}
    <li class={tone} lang={translated ? settings.language : 'en'}>
      <Icon />
      <h3>{headline}</h3>
      {#each details as detail, line (line)}<p class="soft">{detail}</p>{/each}
    </li>
  {/each}
</ul>
<p class="soft">{t('lab.caveat', { bot: botName(run.bot) })}</p>

<style>
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
  }

  .links a:not(.button) {
    padding: var(--space-1) 0;
    font-size: var(--text-sm);
  }

  .findings {
    display: grid;
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
  }

  li p {
    grid-column: 2;
  }

  .warning {
    background: var(--gold-wash);
  }

  .warning > :global(svg) {
    color: var(--gold-ink);
  }

  .good > :global(svg) {
    color: var(--good);
  }
</style>
