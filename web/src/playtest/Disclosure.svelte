<!-- What a playtest's designer will see, for anyone about to sit down. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import { t } from '$/i18n/index.svelte';

  /** `rules` is the address of the variant's rules, on a page that does not show them. */
  const { rules }: { rules?: string } = $props();
  const id = $props.id();
</script>

<div class="disclosure" role="note" aria-labelledby={id}>
  <h2 {id}><Eye />{t('playtest.seen')}</h2>
  <ul>
    {#each ['game', 'answers', 'secrets', 'deleting'] as part (part)}
      <li>{t(`playtest.seen.${part}`)}</li>
    {/each}
  </ul>
  {#if rules}<a href={rules} target="_blank">{t('playtest.read_first')}</a>{/if}
</div>

<style>
  .disclosure {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--gold-wash);
    font-size: var(--text-sm);
  }

  h2 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font: 700 var(--text-md) var(--font-body);
  }

  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding-inline-start: 1.2em;
    list-style: disc;
  }

  a {
    color: var(--ink);
    font-weight: 600;
  }
</style>
