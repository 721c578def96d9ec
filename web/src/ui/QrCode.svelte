<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '$/i18n/index.svelte';

  const { url, width }: { url: string; width: string } = $props();
  const code = $derived(encode(url, { border: 3, ecc: 'M' }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" style:width role="img" aria-label={t('share.qr')}>
  <rect width="100%" height="100%" fill="#fff" />
  <path d={squares} fill="#000" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
