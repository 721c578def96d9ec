<!-- What cards have left in store for a seat: blocks, missed turns and further plays. -->
<script lang="ts">
  import Hourglass from '~icons/lucide/hourglass';
  import Plus from '~icons/lucide/copy-plus';
  import Shield from '~icons/lucide/shield';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { land } from '../art/motion';
  import type { AscensionPlay } from '../model/play';

  const TOKENS = [
    ['blocks', Shield],
    ['skips', Hourglass],
    ['owed_plays', Plus],
  ] as const;

  const { play, seat }: { play: AscensionPlay; seat: number } = $props();
</script>

<div class="tokens">
  {#each TOKENS as [name, Icon] (name)}
    {const count = $derived(play.view.players[seat][name])}
    {#if count}
      {const text = $derived(t(`ascension.token.${name}`, { count }))}
      <button tabindex="-1" data-token={name} in:land={play} {@attach tip(() => ({ text }))}>
        <span class="spoken-only">{text}</span><Icon /><b aria-hidden="true">{count}</b>
      </button>
    {/if}
  {/each}
</div>

<style>
  .tokens {
    position: absolute;
    right: max(0px, 100% - var(--castle-at) - var(--castle-width) / 2 - 2rem);
    bottom: min(100% - 4.75rem, var(--ground) + var(--floor) * (var(--floors-drawn) - 1));
    z-index: 1;
    display: grid;
    gap: 2px;
  }

  button {
    display: flex;
    gap: 2px;
    align-items: center;
    padding: 2px 5px;
    border: 1px solid var(--paper);
    border-radius: 1em;
    background: var(--structure);
    color: var(--paper);
    font-size: clamp(12px, var(--floor) * 0.36, 16px);
    line-height: 1.2;
    cursor: help;
  }

  [data-token='blocks'] {
    background: var(--defence);
  }

  [data-token='skips'] {
    background: var(--action);
  }
</style>
