<script lang="ts">
  import Bulb from '~icons/lucide/lightbulb';
  import { t } from '$/i18n/index.svelte';
  import { isWide } from '$/table/layout';
  import type { Hints } from './hints.svelte';

  const { hints }: { hints: Hints } = $props();
</script>

<button
  class={['button quiet', { icon: !isWide.current, thinking: hints.thinking }]}
  aria-label={t('hint.title')}
  aria-disabled={!hints.play.myTurn}
  aria-busy={hints.thinking}
  onclick={() => hints.ask()}
>
  <Bulb />{#if isWide.current}{t('hint.title')}{/if}
</button>
<span class="spoken-only" role="status">{hints.thinking ? t('hint.thinking') : ''}</span>

<style>
  button {
    min-width: 2.5rem;
    color: var(--gold-ink);
  }

  .thinking,
  .thinking:hover:not(:disabled) {
    background: var(--gold-wash);
    cursor: progress;
  }

  .thinking :global(svg) {
    animation: glow 0.5s infinite alternate;
  }

  @keyframes glow {
    to {
      opacity: 0.3;
    }
  }
</style>
