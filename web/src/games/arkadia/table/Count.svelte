<!-- A number that swells when it changes, to catch the eye. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { ms } from '$/ui/motion';

  const { value }: { value: number } = $props();
</script>

{#key value}<span in:scale={{ start: 1.9, opacity: 1, duration: ms(600) }}>{value}</span>{/key}

<style>
  span {
    display: inline-block;
  }
</style>
