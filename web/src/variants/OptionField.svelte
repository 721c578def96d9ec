<script lang="ts">
  import type { Game } from '$/api/schema';
  import { t } from '$/i18n/index.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';

  interface Props {
    game: string;
    option: Game['options'][number];
    value: string | number;
  }

  let { game, option, value = $bindable() }: Props = $props();
  const key = $derived(`${game}.option.${option.name}`);
</script>

{#if option.kind === 'choice'}
  <div class="field">
    <SegmentedControl
      legend={t(key)}
      items={option.choices.map((choice) => ({ value: choice, label: t(`${key}.${choice}`) }))}
      {value}
      onchange={(choice) => (value = choice)}
    />
    <p class="soft">{t(`${key}.${value}.help`)}</p>
  </div>
{:else}
  <label>
    <span><strong>{t(key)}</strong><span class="soft">{t(`${key}.help`)}</span></span>
    <input type="number" required min={option.low} max={option.high} bind:value />
  </label>
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: 1fr 6rem;
    gap: var(--space-3);
    align-items: center;
  }

  label > span {
    display: grid;
    font-size: var(--text-sm);
  }
</style>
