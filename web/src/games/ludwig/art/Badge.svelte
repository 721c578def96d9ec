<!-- A room type's sign. It can stand in HTML or in SVG. -->
<script lang="ts">
  import type { RoomType } from '../model/tiles';
  import { TYPE_GLYPHS } from './glyphs';

  const {
    type,
    size = 18,
    x,
    y,
  }: { type: RoomType; size?: number; x?: number; y?: number } = $props();
</script>

<svg class="lw-{type}" {x} {y} width={size} height={size} viewBox="-2 -2 20 20" aria-hidden="true">
  <circle cx="8" cy="8" r="9.5" />
  <path d={TYPE_GLYPHS[type]} />
</svg>

<style>
  svg {
    flex: none;
  }

  circle {
    fill: var(--deep);
    stroke: #fffaf0;
  }

  path {
    fill: #fff;
  }
</style>
