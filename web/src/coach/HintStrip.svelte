<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Alternatives from './Alternatives.svelte';
  import type { Hints } from './hints.svelte';

  const { hints }: { hints: Hints } = $props();
</script>

{#if hints.turns.length}
  <Alternatives
    title={t('hint.list')}
    play={hints.play}
    turns={hints.turns.map((turn, index) => ({
      ...turn,
      label: t('hint.rank', { rank: index + 1 }),
    }))}
    shown={hints.shown}
    onshow={(index) => hints.show(index)}
    onclose={() => hints.close()}
  />
{/if}
