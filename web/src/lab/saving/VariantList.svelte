<!-- What there is to open: saved variants, other tabs' drafts, and what was replaced or deleted. -->
<script lang="ts">
  import Trash from '~icons/lucide/trash-2';
  import type { VariantOutline } from '$/api/schema';
  import { settings } from '$/browser/settings.svelte';
  import { t } from '$/i18n/index.svelte';
  import type { Draft } from '../draft/draft.svelte';

  interface Props {
    draft: Draft;
    /** Each is given what to do once the designer has agreed. */
    onopen: (act: () => unknown) => void;
    ondelete: (question: string, name: string, act: () => unknown) => void;
  }

  const { draft, onopen, ondelete }: Props = $props();

  const about = ({ fault, saved_at }: VariantOutline) =>
    fault ??
    new Date(saved_at * 1000).toLocaleString(settings.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
</script>

{#snippet entry(name: string, detail: string, open?: () => unknown, remove?: () => unknown)}
  <li>
    <button class="variant" disabled={!open} onclick={() => onopen(open!)}>
      <strong>{name}</strong>
      <span class="soft">{detail}</span>
    </button>
    {#if remove}
      <button
        class="button quiet icon"
        aria-label={t('lab.delete.named', { name })}
        onclick={remove}
      >
        <Trash />
      </button>
    {/if}
  </li>
{/snippet}

<ul>
  {#each draft.variants as each (each.id)}
    {@render entry(
      each.name,
      about(each),
      each.fault ? undefined : () => draft.open(each),
      each.yours ? () => ondelete('delete', each.name, () => draft.remove(each)) : undefined,
    )}
  {:else}
    <li class="soft">{t('lab.no_variants')}</li>
  {/each}
  {#each draft.otherDrafts as each, index (index)}
    {const name = $derived(each.work.name.trim() || t('lab.unnamed'))}
    {@render entry(
      name,
      t('lab.other_tab'),
      () => draft.take(each),
      () => ondelete('drop', name, () => draft.discard(each)),
    )}
  {/each}
  {#each draft.game.expansions as name (name)}
    {const words = $derived(`${draft.game.id}.expansion.${name}`)}
    {@render entry(t(words), t(`${words}.help`), () => draft.openExpansion(name))}
  {/each}
</ul>
{#if draft.earlier.length}
  <details>
    <summary>{t('lab.former')}</summary>
    <ul>
      {#each draft.earlier as each (`${each.id} ${each.revision}`)}
        {@render entry(each.name, about(each), each.fault ? undefined : () => draft.revive(each))}
      {/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
</style>
