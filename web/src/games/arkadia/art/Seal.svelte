<!-- A family's wax seal, around (0, 0) with a radius of 12. -->
<script lang="ts" module>
  import type { Family } from '../model/play';

  /** A tunic, a leaf, a hammer and a goblet, each within a radius of 8. */
  export const EMBLEMS: Record<Family, string> = {
    cloth:
      'M-2.2-7Q0-4.8 2.2-7L4.4-6 7.6.2 5.4 1.2 2.9-2.8 2.4-.6H-2.4L-2.9-2.8-5.4 1.2-7.6.2-4.4-6zM-2.4.5H2.4L5 6.4Q0 8.2-5 6.4z',
    spice: 'M5.6-5.8C6.6 2 2.6 6.4-2.9 4.3L-5 6.6-6.2 5.5 2-2.2-4.3 3C-6.6-2.6-1.8-6.4 5.6-5.8z',
    carpenters: 'M-5.6-6H2.6Q6-5.6 6.6-1.6 4.4-2.8 1.5-1.8V7.2H-1.5V-1.6H-5.6z',
    silversmiths: 'M-5-6.2H5C5-1.8 3.6.2 1.1 1V4L4 5.2V6.6H-4V5.2L-1.1 4V1C-3.6.2-5-1.8-5-6.2z',
  };

  const REACH = [11.2, 10.7, 11.4, 10.9, 11.3, 10.6, 11.4, 11, 10.8];
  const lobe = (i: number) => {
    const [angle, reach] = [(i * 2 * Math.PI) / REACH.length, REACH[i % REACH.length]];
    return `${(reach * Math.cos(angle)).toFixed(1)} ${(reach * Math.sin(angle)).toFixed(1)}`;
  };
  const WAX = `M${lobe(0)}${REACH.map((_, i) => `A5.6 5.6 0 0 1 ${lobe(i + 1)}`).join('')}z`;
</script>

<script lang="ts">
  const { family }: { family: Family } = $props();
</script>

<path d={WAX} fill="none" stroke="var(--parchment)" stroke-width="2.2" stroke-linejoin="round" />
<path d={WAX} fill="var(--{family})" stroke="rgb(30 18 10 / 0.55)" stroke-width="0.7" />
<circle r="9.2" fill="rgb(0 0 0 / 0.1)" stroke="rgb(255 255 255 / 0.3)" stroke-width="0.7" />
<path d={EMBLEMS[family]} fill="var(--on-{family})" />
