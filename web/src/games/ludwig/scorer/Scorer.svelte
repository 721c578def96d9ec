<script lang="ts">
  import { api, explain } from '$/api/client';
  import type { Components } from '../schema';
  import Editor from './Editor.svelte';
</script>

{#await api<Components>('/games/ludwig/components') then components}
  <Editor {components} />
{:catch error}
  <p class="fault" role="alert">{explain(error)}</p>
{/await}

<style>
  p {
    padding: var(--space-5);
    text-align: center;
  }
</style>
