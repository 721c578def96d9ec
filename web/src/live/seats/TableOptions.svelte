<!-- The options that a table was made with. -->
<script lang="ts">
  import type { TableAnswer } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import { clockName } from '$/lobby/clocks';

  const { table }: { table: TableAnswer } = $props();
</script>

<ul class="setup">
  {#if table.rated}<li class="chip gold">{t('table.rated')}</li>{/if}
  {#if table.daily}<li class="chip gold">{t('nav.daily')}</li>{/if}
  {#if table.listed}<li class="chip gold">{t('table.listed')}</li>{/if}
  {#if table.practice}<li class="chip gold">{t('table.practice')}</li>{/if}
  {#if table.variant}<li class="chip gold">{t('table.variant')}</li>{/if}
  {#if table.rules_version < table.latest_rules_version}
    <li class="chip gold">{t('table.earlier_rules', { version: table.rules_version })}</li>
  {/if}
  {#each Object.entries(table.options) as [name, value] (name)}
    {const key = $derived(`${table.game}.option.${name}`)}
    <li class="chip">{t(key)}: {typeof value === 'string' ? t(`${key}.${value}`) : value}</li>
  {/each}
  <li class="chip">{t('new.clock')}: {clockName(table.clock?.seconds ?? null)}</li>
  <li class="chip">{t(table.hints ? 'hint.allowed' : 'hint.not_allowed')}</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    white-space: normal;
  }
</style>
