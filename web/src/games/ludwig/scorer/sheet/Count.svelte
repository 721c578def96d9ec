<!-- One thing to count in a castle: why, how, and the quickest way to enter it. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '$/i18n/index.svelte';
  import MeasureSign from '../../art/MeasureSign.svelte';
  import { useTileSet } from '../../model/tiles';
  import type { SheetCount } from '../../schema';
  import { tileName } from '../../words/names';
  import NumberField from './NumberField.svelte';
  import { countName, guidance } from './words';

  interface Props {
    count: SheetCount;
    value: number | undefined;
    onchange: (value: number | undefined) => void;
  }

  const { count, value, onchange }: Props = $props();
  const { components, forms, tiles } = useTileSet();
  const MOST = 99_999;
  const { measure, of } = $derived(count);
  const name = $derived(countName(count));
  const isArea = $derived(measure === 'square_feet');
  /** The shapes that such tiles come in. */
  const shapes = $derived(
    forms.filter((form) =>
      [...tiles.values()].some((tile) => tile.form === form && ['all', tile.type].includes(of)),
    ),
  );
  const add = (more: number) => onchange(Math.min(Math.max((value ?? 0) + more, 0), MOST));
</script>

<div class="count" role="group" aria-label={name} data-count={count.key}>
  <MeasureSign measure={{ id: count.key, measure, of }} size={36} />
  <div>
    <h3>{name}</h3>
    {#each count.needed_by as use (use)}
      <span class={['chip', { gold: use === 'tie' }]}>{t(`ludwig.sheet.use.${use}`)}</span>
    {/each}
  </div>
  <div class="number">
    {#if measure === 'all_sizes' || measure === 'all_types'}
      {#each ['no', 'yes'] as answer, has (answer)}
        <button class="button answer" aria-pressed={value === has} onclick={() => onchange(has)}>
          {t(`ludwig.sheet.${answer}`)}
        </button>
      {/each}
    {:else}
      {#if !isArea}
        <button
          class="button icon"
          data-repeats
          aria-label={t('ludwig.sheet.fewer')}
          onclick={() => add(-1)}
        >
          {#if value === undefined}0{:else}<Minus />{/if}
        </button>
      {/if}
      <NumberField label={name} bare {value} most={MOST} placeholder="?" {onchange} />
      {#if !isArea}
        <button
          class="button icon"
          data-repeats
          aria-label={t('ludwig.sheet.more')}
          onclick={() => add(1)}
        >
          <Plus />
        </button>
      {/if}
    {/if}
  </div>
  <p class="soft">{guidance(count, components)}</p>
  {#if isArea}
    <div class="shapes">
      <button class="button small" data-repeats onclick={() => onchange(0)}>0</button>
      {#each shapes as { id, square_feet } (id)}
        <button class="button small" data-repeats onclick={() => add(square_feet)}>
          +{square_feet}
          {Number(id) ? '' : tileName(id)}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .count {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 9rem;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  h3 {
    font: 700 var(--text-md) / 1.15 var(--font-body);
  }

  h3::first-letter {
    text-transform: uppercase;
  }

  .chip {
    margin-right: 2px;
  }

  .number,
  .shapes {
    display: flex;
    gap: var(--space-1);
    align-items: start;
  }

  .number > :global(.field),
  .answer {
    flex: 1;
    padding: 0;
  }

  [aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: 0 0 0 2px var(--gold);
  }

  p,
  .shapes {
    flex-wrap: wrap;
    grid-column: 1 / -1;
  }
</style>
