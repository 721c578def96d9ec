<!-- What a Favor or Bonus card counts, as a medallion. -->
<script lang="ts">
  import { HALLWAY, STAIRS, useTileSet, type Measure } from '../model/tiles';
  import { isType } from '../words/names';
  import { EFFECT_GLYPHS, TYPE_GLYPHS } from './glyphs';

  const { measure, size = 32 }: { measure: Measure; size?: number } = $props();
  const tileSet = useTileSet();

  const SIGNS: Record<string, string | undefined> = {
    small: 'M3 9h4v4H3zM9 9h4v4H9zM6 3h4v4H6z',
    large: 'M3.5 3h9L15 5.500v5L12.5 13h-9L1 10.500v-5z',
    round: 'M8 2a6 6 0 1 0 .01 0z',
    square: 'M3 3h10v10H3z',
    complete: 'M1.5 8.500l2-2 3 3L12.5 3l2 2-8 8.500z',
    incomplete: 'M2 2h12v4h-2V4H4v8h8v-2h2v4H2z',
    external_doors: 'M2 14V6a4 4 0 0 1 8 0v2H6v3h4v3zM7 8.700h5V6.500l3.5 3-3.5 3v-2.200H7z',
    money: 'M2.5 12.5 1.5 4 5.5 7 8 2.5 10.5 7l4-3-1 8.500z',
    all_sizes: 'M1.5 10h3v3h-3zM5.5 7h4v6h-4zM10.5 3h4v10h-4z',
    all_types:
      'M8 .5l1.5 4 3.8-1.8-1.8 3.8 4 1.5-4 1.5 1.8 3.8-3.8-1.8-1.5 4-1.5-4-3.8 1.8 1.8-3.800L.5 8l4-1.5-1.8-3.800L6.5 4.500z',
    stairs: TYPE_GLYPHS.downstairs,
  };
  const { of } = $derived(measure);
  const sign = $derived(SIGNS[measure.measure] ?? (isType(of) ? TYPE_GLYPHS[of] : SIGNS[of]));
  const form = $derived(tileSet.forms.find(({ id }) => id.toLowerCase() === of && id !== STAIRS));
</script>

<svg
  class={[isType(of) && `lw-${of}`]}
  width={size}
  height={size}
  viewBox="-6 -6 28 28"
  aria-hidden="true"
>
  {#if measure.measure === 'square_feet'}
    <rect class="rim" x="-4.5" y="-4.5" width="25" height="25" rx="2" />
    <path class="rule" d="M-2 18h20M-2-2v20" />
  {:else}
    <circle class="rim" cx="8" cy="8" r="12.8" />
  {/if}
  {#if form && !sign}
    {const scale = $derived(
      form.id === HALLWAY ? 3.2 : Math.min(4, 20 / Math.hypot(form.width, form.height)),
    )}
    <path
      d={form.path}
      transform="translate(8 8) scale({scale}) translate({-form.width / 2} {-form.height / 2})"
    />
  {:else}
    <path d={sign ?? EFFECT_GLYPHS.castle} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    fill: #fff;
  }

  .rim {
    fill: var(--deep, #1f4478);
    stroke: var(--lw-brass);
    stroke-width: 2;
  }

  .rule {
    fill: none;
    stroke: #fff;
    stroke-dasharray: 1 2;
    stroke-width: 2;
  }
</style>
