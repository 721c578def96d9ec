<!-- The top of a castle piece: battlements around its family's colour and emblem. -->
<script lang="ts">
  import type { Family } from '../model/play';
  import { EMBLEMS } from './Seal.svelte';

  const { family }: { family: Family } = $props();
</script>

<rect
  x="-18"
  y="-18"
  width="36"
  height="33"
  rx="1.5"
  fill="#cdb992"
  stroke="#5c4830"
  stroke-width="0.9"
/>
<rect x="-14" y="-14" width="28" height="25" fill="var(--{family})" />
<path d="M-14 11V-14H14V-12H-12V11z" fill="rgb(0 0 0 / 0.22)" />
<path
  d="M-18-18h8v4h-4v4h-4zM18-18v8h-4v-4h-4v-4zM18 15h-8v-4h4V7h4zM-18 15V7h4v4h4v4zM-4-18h8v4h-8zM-4 11h8v4h-8zM-18-5h4v7h-4zM14-5h4v7h-4z"
  fill="#f1e4c4"
  stroke="#5c4830"
  stroke-width="0.5"
/>
<path d={EMBLEMS[family]} transform="translate(0 -1.2) scale(1.3)" fill="var(--on-{family})" />
