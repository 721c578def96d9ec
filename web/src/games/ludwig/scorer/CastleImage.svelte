<!-- The whole castle with its score, drawn off screen at one scale to be saved as a picture. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import Drawing from '../board/Drawing.svelte';
  import { boundsIn, union } from '../model/geometry';
  import { useTileSet } from '../model/tiles';
  import type { BuiltTile } from '../schema';

  interface Props {
    castle: BuiltTile[];
    title: string;
    caption: string;
    ondrawn: Attachment<SVGSVGElement>;
  }

  const { castle, title, caption, ondrawn }: Props = $props();
  const tileSet = useTileSet();
  const HEAD = 76;
  const LEAST_WIDTH = 680;
  const MOST_PIXELS = 1900;

  const extent = $derived(union(castle.map((built) => boundsIn(tileSet, built))));
  const scale = $derived(Math.min(44, MOST_PIXELS / (Math.max(extent.width, extent.height) + 2)));
  const width = $derived(Math.round(Math.max(LEAST_WIDTH, (extent.width + 2) * scale)));
  const height = $derived(Math.round((extent.height + 2) * scale + HEAD));
  const left = $derived((width - extent.width * scale) / 2);
</script>

<div aria-hidden="true">
  <svg {width} {height} {@attach ondrawn}>
    <pattern
      id="lw-portrait"
      x={left}
      y={HEAD}
      width={scale}
      height={scale}
      patternUnits="userSpaceOnUse"
    >
      <path class="rule" d="M0 {scale}V0H{scale}" opacity="0.3" />
    </pattern>
    <rect class="paper" {width} {height} />
    <rect {width} {height} fill="url(#lw-portrait)" />
    <rect class="rule" x="8" y="8" width={width - 16} height={height - 16} />
    <text class="title" x="28" y="50">{title}</text>
    <text x="28" y="74">{caption}</text>
    <g transform="translate({left} {HEAD + scale})">
      <Drawing {castle} {extent} {scale} />
    </g>
  </svg>
</div>

<style>
  div {
    position: fixed;
    width: 0;
    height: 0;
    overflow: hidden;
  }

  .paper {
    fill: var(--lw-paper);
  }

  .rule {
    fill: none;
    stroke: var(--lw-grid);
  }

  text {
    fill: var(--lw-text);
    font: 15px var(--font-body);
  }

  .title {
    font-size: 28px;
    font-weight: 700;
  }
</style>
