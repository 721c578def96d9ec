<!-- A daily castle as a card to share. It is drawn off screen, and handed back as a PNG. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import cover from '$assets/art/ludwig/cover.svg?raw';
  import type { PortraitProps } from '$/table/game-module';
  import Defs from '../art/Defs.svelte';
  import Drawing from '../board/Drawing.svelte';
  import { boundsIn, pathIn, union } from '../model/geometry';
  import { provideTileSet } from '../model/tiles';
  import type { Ludwig } from '../schema';
  import { picture } from '../scorer/picture';

  const { view, components, words, onpainted }: PortraitProps<Ludwig> = $props();
  const tileSet = provideTileSet(untrack(() => components));
  const [WIDTH, HEIGHT] = [800, 1000];
  const [SKY, FOOT, MERLON] = [190, 84, 32];
  const PLAN = { x: 36, y: 322, width: 728, height: 570 };
  const SEAL = { x: 668, y: 200 };
  const LARGEST_CELL = 44;
  // Some browsers paint no image that lacks a size of its own.
  const sky = cover.replace('<svg ', '<svg width="1600" height="900" ');
  const battlements = `M-2 ${SKY}${`h${MERLON}v18h${MERLON}v-18`.repeat(13)}V${HEIGHT}H-2z`;

  const castle = $derived(view.seats[0].castle.tiles);
  const extent = $derived(union(castle.map((built) => boundsIn(tileSet, built))));
  const scale = $derived(
    Math.min(LARGEST_CELL, PLAN.width / extent.width, PLAN.height / extent.height),
  );
  const left = $derived(PLAN.x + (PLAN.width - extent.width * scale) / 2);
  const top = $derived(PLAN.y + (PLAN.height - extent.height * scale) / 2);
  let defs: HTMLElement;

  /** A long name is set smaller, to stay on the card. */
  const fit = (text: SVGTextElement) => {
    const share = Math.min(1, (WIDTH - 2 * PLAN.x) / text.getComputedTextLength());
    text.style.fontSize = `${share * parseFloat(getComputedStyle(text).fontSize)}px`;
  };

  async function paint(drawing: SVGSVGElement): Promise<Blob> {
    drawing.getBBox(); // lays the text out, which is what asks for its fonts
    await document.fonts.ready;
    fit(drawing.querySelector('.builder')!);
    return picture(drawing, defs.querySelector('defs')!);
  }

  const paintOnce = (drawing: SVGSVGElement) => untrack(() => onpainted(paint(drawing)));
</script>

<div aria-hidden="true" bind:this={defs}>
  <Defs />
  <svg width={WIDTH} height={HEIGHT} {@attach paintOnce}>
    <image href="data:image/svg+xml,{encodeURIComponent(sky)}" y="-12" width={WIDTH} height="450" />
    <pattern
      id="lw-card-grid"
      x={left}
      y={top}
      width={scale}
      height={scale}
      patternUnits="userSpaceOnUse"
    >
      <path class="rule" d="M0 {scale}V0H{scale}" opacity="0.3" />
    </pattern>
    <path class="shade" d={battlements} transform="translate(0 -3)" />
    <path class="paper" d={battlements} />
    <path class="rule" d={battlements} />
    <rect y={PLAN.y - 20} width={WIDTH} height={HEIGHT} fill="url(#lw-card-grid)" />
    <path class="rule" d="M0 {PLAN.y - 20}H{WIDTH}" />
    <text class="title" x={PLAN.x} y="254">{words.title}</text>
    <text class="day" x={PLAN.x} y="285">{words.day}</text>

    <circle class="shade" cx={SEAL.x + 2} cy={SEAL.y + 5} r="94" />
    <circle class="cloth" cx={SEAL.x} cy={SEAL.y} r="94" />
    <circle class="ring" cx={SEAL.x} cy={SEAL.y} r="86" />
    <text class="small" x={SEAL.x} y={SEAL.y - 46}>{words.unit}</text>
    <text class="score" x={SEAL.x} y={SEAL.y + 22}>{words.score}</text>
    <text class="small par" x={SEAL.x} y={SEAL.y + 54}>{words.par}</text>

    <g transform="translate({left} {top})">
      <g class="shade" transform="scale({scale}) translate({0.1 - extent.x} {0.16 - extent.y})">
        {#each castle as built, index (index)}<path {...pathIn(tileSet, built)} />{/each}
      </g>
      <Drawing {castle} {extent} {scale} />
    </g>

    <rect class="cloth" y={HEIGHT - FOOT} width={WIDTH} height={FOOT} />
    <path class="ring" d="M0 {HEIGHT - FOOT}H{WIDTH}" />
    <text class="builder" x={WIDTH / 2} y={HEIGHT - 46}>{words.builder}</text>
    <text class="small" x={WIDTH / 2} y={HEIGHT - 18}>{words.site}</text>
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

  .cloth {
    fill: var(--lw-cloth);
  }

  .shade {
    fill: #1c1206;
    fill-opacity: 0.22;
  }

  .rule,
  .ring {
    fill: none;
    stroke: var(--lw-grid);
  }

  .ring {
    stroke: var(--lw-brass);
    stroke-width: 3;
  }

  .title {
    fill: var(--lw-text);
    font: 40px var(--font-display);
  }

  .day {
    fill: var(--lw-text);
    font: 500 22px var(--font-body);
  }

  .score,
  .builder,
  .small {
    fill: #fffaf0;
    text-anchor: middle;
  }

  .score {
    font: 800 76px var(--font-body);
  }

  .builder {
    font: 700 28px var(--font-body);
  }

  .small {
    fill: var(--lw-brass);
    font: 600 18px var(--font-body);
  }

  .par {
    font-size: 22px;
  }
</style>
