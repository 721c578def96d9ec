<!-- A seat's arms: its colour, and a charge of its own so that colour is never the only sign. -->
<script lang="ts" module>
  /** Each seat's charge, as a path around (0, 0) that fits a circle of radius 6. */
  export const CHARGES = [
    'M0-4.6a4.6 4.6 0 1 0 .01 0z',
    'M0-5.4 5.2 4H-5.2z',
    'M0-6 4.8 0 0 6-4.8 0z',
    'M-1.8-5.2h3.6v3.4h3.4v3.6H1.8v3.4h-3.6V1.8h-3.4v-3.6h3.4z',
  ];
</script>

<script lang="ts">
  const { seat, size = 22 }: { seat: number; size?: number } = $props();
</script>

<svg viewBox="-12 -11.5 24 24" width={size} height={size} aria-hidden="true">
  <path d="M-10-10.5h20V1c0 5.5-5 9-10 11C-5 10-10 6.5-10 1z" fill="var(--seat-{seat})" />
  <path d={CHARGES[seat]} transform="translate(0 -1)" fill="var(--on-seat)" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
