<!-- A centre effect: links for "joined", bricks for "adjacent", a keep for the whole castle. -->
<script lang="ts">
  import type { Tile } from '../model/tiles';
  import { signed } from '../words/names';
  import Badge from './Badge.svelte';
  import { EFFECT_GLYPHS, effectBadgeX, effectWidth } from './glyphs';

  interface Props {
    effect: NonNullable<Tile['effect']>;
    most?: number;
    x?: number;
    y?: number;
  }

  const { effect, most, x, y }: Props = $props();
  const width = $derived(effectWidth(effect.types.length, most));
</script>

<svg class={effect.kind} {x} {y} {width} height="18" aria-hidden="true">
  <rect x="0.5" y="0.5" width={width - 1} height="17" rx="8.5" />
  <path d={EFFECT_GLYPHS[effect.kind]} transform="translate(3.5 3.4) scale(.7)" />
  <text x="23" y="13.3">{signed(effect.points)}</text>
  {#each effect.types as type, index (index)}
    <Badge {type} size={14} x={effectBadgeX(index, effect.types.length, width)} y={2} />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    color: #5f4200;
  }

  .adjacent {
    color: #a5161f;
  }

  .castle {
    color: #2c2938;
  }

  rect {
    fill: #ffefb8;
    stroke: currentColor;
  }

  .adjacent rect {
    fill: #fff1ee;
    stroke-dasharray: 3 1.5;
  }

  .castle rect {
    fill: #e9e6f3;
  }

  path,
  text {
    fill: currentColor;
  }

  text {
    font: 700 12px var(--font-body);
    letter-spacing: -0.04em;
    text-anchor: middle;
  }
</style>
