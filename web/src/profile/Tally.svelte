<!-- How often a player finished ahead of a rival, level and behind. -->
<script lang="ts">
  import type { Rivalry } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';

  const { rival }: { rival: Rivalry } = $props();
  const { ahead, level, behind } = $derived(rival);
</script>

<span class="tally" role="img" aria-label={t('profile.record', { ahead, level, behind })}>
  <span>{ahead} – {level} – {behind}</span>
  <span class="bar">
    {#each Object.entries({ ahead, level, behind }) as [kind, count] (kind)}
      {#if count}<i class={kind} style:flex-grow={count}></i>{/if}
    {/each}
  </span>
</span>

<style>
  .tally {
    display: grid;
    flex: none;
    gap: 2px;
    min-width: 5.5rem;
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
  }

  .ahead {
    background: var(--good);
  }

  .level {
    background: var(--line-strong);
  }

  .behind {
    background: var(--bad);
  }
</style>
