<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { useTileSet } from '../../model/tiles';
  import Goals from './Goals.svelte';
  import { SHARED, type Sheet } from './sheet.svelte';
  import Slip from './Slip.svelte';

  const { sheet }: { sheet: Sheet } = $props();
  const { favors } = useTileSet().components;
  const chosen = $derived(sheet.shared.favors ?? []);
  const counts = $derived({ chosen: chosen.length, count: sheet.score.favors_dealt });
</script>

<Slip title={t('ludwig.page.favors')} hint={t('ludwig.sheet.favors_hint', counts)}>
  <Goals goals={favors} {chosen} ontoggle={(id) => sheet.toggle(SHARED, 'favors', id)} />
</Slip>
