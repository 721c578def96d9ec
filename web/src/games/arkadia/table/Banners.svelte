<!-- A seat's banners: those still to raise, then the spent ones, struck through. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import Token from '../art/Token.svelte';
  import type { ArkadiaPlay } from '../model/play';

  const { play, seat }: { play: ArkadiaPlay; seat: number } = $props();
  const { banners, banners_spent } = $derived(play.view.players[seat]);
</script>

<span
  role="img"
  aria-label={t('arkadia.banners.count', { banners, spent: banners_spent })}
  data-banners={banners}
>
  {#each { length: banners + banners_spent }, index (index)}
    <Token banner={seat} spent={index >= banners} />
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    min-width: 0;
  }

  span > :global(svg.narrow) {
    flex: 0 1 auto;
    min-width: 0;
  }
</style>
