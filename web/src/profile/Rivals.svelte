<!-- The record against each rival, which leads to those games. -->
<script lang="ts">
  import type { Rivalry } from '$/api/schema';
  import { route } from '$/browser/router.svelte';
  import { t } from '$/i18n/index.svelte';
  import Card from '$/ui/Card.svelte';
  import Arms from './Arms.svelte';
  import { currentFilters, withFilters } from './filters';
  import { rivalKey, rivalName } from './names';
  import Tally from './Tally.svelte';

  const AT_FIRST = 6;
  const { rivals }: { rivals: Rivalry[] } = $props();
  let all = $state(false);
</script>

<Card title={t('profile.rivals')}>
  <p class="soft">{t('profile.rivals.key')}</p>
  <ul class="rivals">
    {#each all ? rivals : rivals.slice(0, AT_FIRST) as rival (rivalKey(rival))}
      {const key = $derived(rivalKey(rival))}
      <li>
        <a
          href={withFilters(route.path, { rival: key })}
          aria-current={currentFilters().rival === key || undefined}
        >
          <Arms id={rival.id} />
          <bdi>{rivalName(rival)}</bdi>
          <Tally {rival} />
        </a>
      </li>
    {/each}
  </ul>
  {#if rivals.length > AT_FIRST}
    <button class="button small" aria-expanded={all} onclick={() => (all = !all)}>
      {all ? t('profile.rivals.fewer') : t('profile.rivals.all', { count: rivals.length })}
    </button>
  {/if}
</Card>

<style>
  p {
    margin-top: calc(-1 * var(--space-2));
  }

  .rivals {
    margin-inline: calc(-1 * var(--space-2));
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--page);
  }

  a[aria-current] {
    background: var(--gold-wash);
  }

  bdi {
    flex: 1;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
