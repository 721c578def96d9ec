<script lang="ts">
  const { size = '1em' }: { size?: string } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
  <circle cx="8" cy="8" r="7.3" fill="#f0bf45" stroke="#7a5408" />
  <path d="M4 11 3.5 5.5 6 7.500l2-3.3 2 3.3 2.5-2L12 11z" fill="#7a5408" />
</svg>

<style>
  svg {
    flex: none;

    vertical-align: -0.14em;
  }
</style>
