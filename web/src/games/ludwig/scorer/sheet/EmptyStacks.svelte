<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { FOYER, useTileSet } from '../../model/tiles';
  import { tileName } from '../../words/names';
  import Choices from './Choices.svelte';
  import { SHARED, type Sheet } from './sheet.svelte';
  import Slip from './Slip.svelte';

  const { sheet }: { sheet: Sheet } = $props();
  const { forms, components } = useTileSet();
  const stacks = forms
    .filter(({ id }) => id !== FOYER)
    .map((form) => ({ id: form.id.toLowerCase(), form }));
</script>

<Slip
  title={t('ludwig.part.empty_stacks')}
  hint={t('ludwig.sheet.stacks_hint', { points: components.scoring.empty_stack })}
>
  <Choices
    items={stacks}
    chosen={sheet.shared.empty_stacks ?? []}
    width={4.25}
    ontoggle={(id) => sheet.toggle(SHARED, 'empty_stacks', id)}
  >
    {#snippet children({ form })}
      <span>
        <svg viewBox="{(form.width - 8) / 2} {(form.height - 5.6) / 2} 8 5.6" aria-hidden="true">
          <path d={form.path} />
        </svg>
        {tileName(form.id)}
      </span>
    {/snippet}
  </Choices>
</Slip>

<style>
  span {
    display: grid;
    flex: 1;
    justify-items: center;
    padding: var(--space-1) 0;
  }

  svg {
    width: 2.75rem;
    fill: light-dark(#d9c59a, #3e5f8f);
    stroke: var(--lw-wall);
    stroke-width: 0.2;
  }

  :global([aria-pressed='true']) svg {
    fill: none;
    stroke-dasharray: 0.5 0.4;
  }
</style>
