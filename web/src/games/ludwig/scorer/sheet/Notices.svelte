<!-- Whatever keeps an entry from reaching the others. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { useTileSet } from '../../model/tiles';
  import { SHARED, type Sheet } from './sheet.svelte';
  import { fieldName, valueText } from './words';

  const { sheet }: { sheet: Sheet } = $props();
  const { components } = useTileSet();
  const [clash] = $derived(sheet.clashing);
  const whose = (part: string) =>
    part === SHARED ? t('ludwig.sheet.tab.game') : sheet.name(Number(part));
</script>

{#if clash}
  <div role="alert" data-clash>
    <p>
      {t('ludwig.sheet.clash', {
        whose: whose(clash.part),
        field: fieldName(clash.field),
        theirs: valueText(clash.field, sheet.theirs(clash), components),
        mine: valueText(clash.field, clash.value, components),
      })}
    </p>
    <button class="button small" onclick={() => sheet.settle(clash, false)}>
      {t('ludwig.sheet.use_theirs')}
    </button>
    <button class="button small" onclick={() => sheet.settle(clash, true)}>
      {t('ludwig.sheet.keep_mine')}
    </button>
  </div>
{:else if sheet.refused}
  <div role="alert">
    <p>
      {t('ludwig.sheet.refused', { whose: whose(sheet.refused.part), cause: sheet.refused.cause })}
    </p>
    <button class="button small" onclick={() => sheet.dropRefused()}>
      {t('ludwig.sheet.drop')}
    </button>
  </div>
{:else if sheet.trouble}
  <div role="status" data-trouble>
    <p>{sheet.changes.length ? t('ludwig.sheet.unsent') : t('ludwig.sheet.behind')}</p>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: var(--space-2) var(--space-3);
    border-block: 1px solid var(--gold);
    background: var(--gold-wash);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
