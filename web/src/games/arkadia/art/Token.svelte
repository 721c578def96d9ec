<!-- One of the game's small things as an icon in text. Its size is the font's. -->
<script lang="ts">
  import { CHARGES } from '$/ui/Shield.svelte';
  import type { Family } from '../model/play';
  import Piece from './Piece.svelte';
  import Seal from './Seal.svelte';
  import Worker from './Worker.svelte';

  interface Props {
    seal?: Family;
    piece?: Family;
    /** The worker's owner. */
    worker?: number | null;
    /** The banner's seat. */
    banner?: number;
    spent?: boolean;
    coin?: boolean;
    card?: boolean;
  }

  const { seal, piece, worker, banner, spent, coin, card }: Props = $props();
</script>

<svg
  class={{ narrow: banner !== undefined }}
  viewBox={banner === undefined ? '-19 -19 38 38' : '-12 -19 24 38'}
  data-spent={spent || undefined}
  aria-hidden="true"
>
  {#if seal}
    <g transform="scale(1.42)"><Seal family={seal} /></g>
  {:else if piece}
    <Piece family={piece} />
  {:else if worker !== undefined}
    <Worker owner={worker} />
  {:else if card}
    <rect
      x="-12"
      y="-17"
      width="24"
      height="34"
      rx="3"
      fill="#2f4d7c"
      stroke="#d9b45a"
      stroke-width="2.5"
    />
    <path d="M0-7 5 0 0 7-5 0z" fill="#d9b45a" />
  {:else if coin}
    <circle r="16" fill="var(--coin)" stroke="var(--coin-edge)" stroke-width="2.5" />
    <path
      d="M0-10C5-5 3 0 2 2 6-4 13 1 7 6L2 5 3 10H-3L-2 5-7 6C-13 1-6-4-2 2-3 0-5-5 0-10z"
      fill="var(--coin-edge)"
    />
  {:else if banner !== undefined && spent}
    <g fill="none" stroke="var(--line-strong)" stroke-width="2" stroke-linecap="round">
      <path d="M-11-15H11M-9-15V16L0 9 9 16V-15" stroke-linejoin="round" />
      <path d="M-4-8 4 2M4-8-4 2" />
    </g>
  {:else if banner !== undefined}
    <path
      d="M-9-15V17L0 10 9 17V-15z"
      fill="var(--seat-{banner})"
      stroke="var(--sepia)"
      stroke-width="1.5"
    />
    <path d="M-11-15H11" stroke="#8d5f38" stroke-width="3.4" stroke-linecap="round" />
    <path d={CHARGES[banner]} transform="translate(0 -2)" fill="var(--on-seat)" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    font-size: var(--token, 1.25rem);
    vertical-align: middle;
  }

  .narrow {
    width: 0.63em;
  }
</style>
