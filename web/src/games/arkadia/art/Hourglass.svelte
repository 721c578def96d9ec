<!-- The sign of a building that waits for the next build, about the origin. -->
<script lang="ts">
  const { transform }: { transform?: string } = $props();
</script>

<g {transform}>
  <path
    d="M-4.2-5.5H4.2C4.2-2 1-1.4 1 0S4.2 2 4.2 5.5H-4.2C-4.2 2-1 1.4-1 0S-4.2-2-4.2-5.5z"
    fill="var(--parchment)"
    stroke="var(--sepia)"
    stroke-width="1.2"
    stroke-linejoin="round"
  />
  <path d="M-2.4-3.2H2.4L0-0.8zM-3.4 5.2 0 2 3.4 5.2z" fill="var(--sepia)" />
</g>
