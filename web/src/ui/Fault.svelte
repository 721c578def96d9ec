<script lang="ts">
  import type { Task } from './task.svelte';

  const { task }: { task: Task } = $props();
</script>

{#if task.fault}<p class="fault" role="alert">{task.fault}</p>{/if}
