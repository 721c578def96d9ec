<!-- The expansions that a game ships with. A table takes one at most. -->
<script lang="ts">
  import type { Game } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';

  let { game, value = $bindable() }: { game: Game; value: string | null } = $props();
  const id = $props.id();
</script>

{#each game.expansions as name (name)}
  <div>
    <label class="check">
      <input
        type="checkbox"
        aria-describedby="{id}-{name}"
        bind:checked={() => value === name, (on) => (value = on ? name : null)}
      />
      <span>
        {t(`${game.id}.expansion.${name}`)}
        <span class="chip gold">{t('variant.expansion')}</span>
      </span>
    </label>
    <p class="soft" id="{id}-{name}">{t(`${game.id}.expansion.${name}.help`)}</p>
  </div>
{/each}

<style>
  p {
    font-size: var(--text-sm);
  }
</style>
