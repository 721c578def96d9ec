<!-- A whole page that is still loading, or could not be loaded. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { explain } from '$/api/client';
  import { t } from '$/i18n/index.svelte';
  import crest from '$/ui/crest.svg';
  import ErrorPage from './ErrorPage.svelte';

  const { promise, children }: { promise: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await promise}
  <main aria-busy="true"><img src={crest} alt={t('loading')} width="56" height="56" /></main>
{:then value}
  {@render children(value)}
{:catch error}
  <ErrorPage text={explain(error)} retry />
{/await}

<style>
  main {
    display: grid;
    place-content: center;
    height: 100dvh;
  }

  img {
    animation: breathe 1s 0.3s infinite alternate backwards;
  }

  @keyframes breathe {
    from {
      opacity: 0;
    }
  }
</style>
