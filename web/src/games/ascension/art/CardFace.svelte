<!-- A card as wide as its parent. A large one carries its text, and a small one a short name. -->
<script lang="ts">
  import type { Card } from '../model/cards';
  import type { AscensionPlay } from '../model/play';
  import { counted, familyOf, nameOf, textOf } from '../words/names';
  import { art, ownPicture, pictureOf } from './pictures';

  interface Props {
    play: AscensionPlay;
    card: Card;
    count?: number;
    /** Whether a neighbour covers so much of it that only a short name fits. */
    covered?: boolean;
  }

  const { play, card, count = 1, covered = false }: Props = $props();
</script>

<span class={['face', { covered }]} style:--family="var(--{familyOf(card)})">
  {#each { length: Math.min(count - 1, 2) }, copy (copy)}
    <span class="copy" style:rotate="{(copy + 1) * -3}deg"></span>
  {/each}
  <img class={{ own: ownPicture(card) }} src={art(pictureOf(card))} alt="" draggable="false" />
  <span class="spoken-only">{counted(card, count)}</span>
  <span class="head" aria-hidden="true">
    <span class="name long">{nameOf(card)}</span>
    <span class="name short">{nameOf(card, 'short')}</span>
    {#if count > 1}<span class="count">×{count}</span>{/if}
  </span>
  <span class="text" aria-hidden="true"><span>{textOf(play, card)}</span></span>
</span>

<style>
  .face {
    position: relative;
    display: block;
    container-type: inline-size;
    aspect-ratio: 63 / 88;
    color: var(--print);
    font-size: var(--text-xs);
    line-height: 1.15;
    user-select: none;
  }

  img,
  .copy {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 3cqw solid var(--paper);
    border-radius: 7cqw;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--print),
      -1px 2px 5px rgb(0 0 0 / 0.35);
  }

  img {
    filter: var(--card-filter, none);
    object-fit: cover;
    object-position: 50% 40%;
  }

  .head {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    gap: 2px;
    justify-items: start;
    max-width: min(100%, var(--showing, 100%));
  }

  .name {
    max-width: 100%;
    max-height: 3.7em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    padding: 2px 3px;
    overflow: hidden;
    border-radius: 7cqw 0 6px;
    background: var(--family);
    color: var(--paper);
    font-weight: 700;
    letter-spacing: -0.02em;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .count {
    margin-left: 2px;
    padding: 1px 5px;
    border: 1px solid var(--print);
    border-radius: 1em;
    background: var(--paper);
    font-weight: 800;
  }

  .short {
    display: -webkit-box;
  }

  .long,
  .text {
    display: none;
  }

  @container (width >= 7.75rem) {
    .face:not(.covered) .long {
      display: -webkit-box;
    }

    .face:not(.covered) .short {
      display: none;
    }

    .long {
      padding: 4px 9px 4px 7px;
      font: var(--text-sm) / 1.1 var(--font-display);
      letter-spacing: 0;
    }

    .count {
      margin-left: 6px;
      font-size: var(--text-sm);
    }

    .face:not(.covered) .text {
      position: absolute;
      inset: auto 0 0;
      display: grid;
      place-items: center;
      min-height: 27%;
      padding: 3px max(6px, 100% - var(--showing, 100%) + 4px) 6px 6px;
      border-top: 2px solid var(--family);
      border-radius: 0 0 7cqw 7cqw;
      background: var(--paper);
      font-weight: 500;
      text-align: center;
    }

    /* As in print, it is centred in what the text leaves. */
    .face:not(.covered) .own {
      padding-bottom: 33cqw;
    }

    .text span {
      display: -webkit-box;
      overflow: hidden;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: var(--lines, 7);
      line-clamp: var(--lines, 7);
    }
  }

  @container (width >= 11rem) {
    .text {
      --lines: 14;
    }
  }
</style>
