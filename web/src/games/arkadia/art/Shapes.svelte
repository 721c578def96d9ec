<script lang="ts">
  import type { Shape } from './paint';

  const { shapes }: { shapes: Shape[] } = $props();
</script>

{#each shapes as { d, fill, stroke, width, glow }, index (index)}
  <path class={{ glow }} {d} {fill} {stroke} stroke-width={width} />
{/each}

<style>
  .glow {
    opacity: var(--lamps);
  }
</style>
