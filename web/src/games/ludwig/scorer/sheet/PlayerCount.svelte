<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';

  const { value, onchange }: { value: number; onchange: (count: number) => void } = $props();
  const items = [1, 2, 3, 4].map((count) => ({ value: count, label: String(count) }));
</script>

<SegmentedControl legend={t('ludwig.sheet.field.players')} {items} {value} {onchange} />
