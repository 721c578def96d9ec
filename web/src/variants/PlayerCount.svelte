<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';

  let { counts, value = $bindable() }: { counts: number[]; value: number } = $props();
  const items = $derived(
    counts.map((count) => ({ value: count, label: t('new.count', { count }) })),
  );
</script>

<SegmentedControl legend={t('new.players')} {items} {value} onchange={(count) => (value = count)} />
