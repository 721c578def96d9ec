<!-- A bar that stays in place, over a desk that takes the rest of the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import '../art/theme.css';

  const { bar, children }: { bar: Snippet; children: Snippet } = $props();
</script>

<div class="frame">
  <div class="bar">{@render bar()}</div>
  <div class="desk lw-desk">{@render children()}</div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100cqh;
  }

  .bar {
    padding-top: 7px;
    background: var(--sunken);
  }

  .desk {
    position: relative;
    overflow: auto;
    container-type: size;
  }
</style>
