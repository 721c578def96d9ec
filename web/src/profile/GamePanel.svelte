<!-- A panel about one game, under its cover. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coverOf } from '$/games';
  import { t } from '$/i18n/index.svelte';

  const { game, children }: { game: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id}>
  <img src={coverOf(game)} alt="" />
  <div>
    <h2 {id}>{t(`${game}.title`)}</h2>
    {@render children()}
  </div>
</section>

<style>
  section,
  div {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  section {
    overflow: hidden;
  }

  img {
    width: 100%;
    aspect-ratio: 3.3;
    object-fit: cover;
  }

  div {
    flex: 1;
    gap: var(--space-3);
    padding: var(--space-4);
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
