<script lang="ts">
  import type { RequestQueue } from '$/api/request-queue.svelte';

  const { requests }: { requests: RequestQueue } = $props();
</script>

{#if requests.error}<p class="fault" role="alert">{requests.error}</p>{/if}
