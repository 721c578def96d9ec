<!-- A building card, or without one its back. It fills its parent. -->
<script lang="ts">
  import Tile from '../art/Tile.svelte';
  import Token from '../art/Token.svelte';
  import { bounds, cellsOf, U } from '../model/geometry';
  import type { ArkadiaPlay } from '../model/play';
  import type { Card } from '../schema';
  import { buildingName } from '../words/names';

  const { card, play }: { card?: Card; play: ArkadiaPlay } = $props();

  const outline = $derived(
    play.components.buildings.find(({ id }) => id === card?.building)?.outline,
  );
  const cells = $derived(cellsOf(outline ?? ['#']));
  const viewBox = $derived.by(() => {
    const { x, y, w, h } = bounds(cells);
    // A small outline is not blown up to fill the card, so that sizes can be compared.
    const [across, down] = [Math.max(2.4, w), Math.max(2, h)];
    return `${(x - (across - w) / 2) * U} ${(y - (down - h) / 2) * U} ${across * U} ${down * U}`;
  });
</script>

{#if card}
  <span class="card paper" style:--family="var(--{card.family})">
    <span class="face">
      <span class="band"><Token seal={card.family} /></span>
      <svg class="plan" {viewBox} aria-hidden="true"><Tile {card} {cells} /></svg>
      <span class="name">{buildingName(card.building, play)}</span>
    </span>
  </span>
{:else}
  <span class="card back">
    <svg viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="17" fill="none" stroke="currentColor" stroke-width="1.2" />
      <path
        d="M-11 9V-3H-9V-1H-7V-3H-5V-6L0-13 5-6V-3H7V-1H9V-3H11V9H2.5V4a2.5 2.5 0 0 0-5 0V9z"
        fill="currentColor"
      />
    </svg>
  </span>
{/if}

<style>
  .card {
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.45rem;
    background: color-mix(in srgb, var(--parchment), #b3c473 32%);
    box-shadow: var(--shadow);
    container-type: size;
  }

  .face {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    --token: clamp(1.25rem, 30cqmin, 2rem);
  }

  .band {
    display: flex;
    justify-content: center;
    padding-top: 2px;
    background: linear-gradient(var(--family) 58%, var(--line-strong) 0 62%, transparent 0);
  }

  .plan {
    width: 100%;
    height: 100%;
    padding: 2px 4cqw;
  }

  .name {
    padding: 2px 0;
    overflow: hidden;
    background: var(--parchment);
    color: var(--sepia);
    font: 500 var(--text-xs) / 1 var(--font-body);
    letter-spacing: -0.035em;
    text-align: center;
    text-overflow: ellipsis;
    overflow-wrap: normal;
    max-height: 2.4em;
  }

  @container (width > 5.2rem) {
    .name {
      padding: 3px 0 4px;
      font: 0.8125rem / 1.25 var(--font-display);
      letter-spacing: 0;
    }
  }

  /* A low card lies on its side, and keeps its name for its tip. */
  @container (height < 4rem) or (aspect-ratio > 1.4) {
    .face {
      grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
      --token: clamp(1.15rem, 24cqw, 2rem);
    }

    .band {
      align-items: center;
      padding: 0 0 0 1px;
      background: linear-gradient(
        90deg,
        var(--family) 56%,
        var(--line-strong) 0 60%,
        transparent 0
      );
    }

    .plan {
      padding: 2px 2px 2px 0;
    }

    .name {
      display: none;
    }
  }

  .back {
    display: grid;
    place-items: center;
    background: #2f4d7c;
    box-shadow:
      inset 0 0 0 3px #2f4d7c,
      inset 0 0 0 4px #d9b45a;
    color: #e8c978;
  }

  .back svg {
    width: 66cqmin;
  }
</style>
