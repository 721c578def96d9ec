<!-- The buttons that belong to one step: turning a tile, or raising a banner. -->
<script lang="ts">
  import Flip from '~icons/lucide/flip-horizontal-2';
  import Rotate from '~icons/lucide/rotate-cw';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import Token from '../art/Token.svelte';
  import { beckonedWay, beckons } from '../turn/beckon';
  import { raiseBanner } from '../turn/keys';
  import type { Turn } from '../turn/turn.svelte';

  const { turn }: { turn: Turn } = $props();
  const [banner] = $derived(turn.offers('banner'));

  const WAYS = [
    { way: 'turned', Icon: Rotate, key: 'R' },
    { way: 'flipped', Icon: Flip, key: 'F' },
  ] as const;

  // The tip can outlast the offer by a moment.
  const bannerTip = () =>
    banner
      ? { text: t('arkadia.banner.now', { gold: banner.seals_worth, workers: banner.workers }) }
      : null;
</script>

{#if turn.tile}
  {#each WAYS as { way, Icon, key } (way)}
    <button
      class={['button', { beckon: beckonedWay(turn) === way }]}
      data-way={way}
      data-repeats
      onclick={() => turn.reorient(way)}
    >
      <Icon />{t(`arkadia.button.${way}`)}<kbd aria-hidden="true">{key}</kbd>
    </button>
  {/each}
{:else if banner}
  <button
    class={['button offered', { beckon: beckons(turn, banner.text) }]}
    data-banner={banner.seals_worth}
    data-choice
    onclick={() => raiseBanner(turn)}
    {@attach tip(bannerTip, { tap: false })}
  >
    <Token banner={turn.play.seat ?? 0} />{t('arkadia.button.banner')}<kbd aria-hidden="true">
      B
    </kbd>
  </button>
{/if}
