<!-- A room on a card: its own type and points at the top, its centre effect at the foot. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { t } from '$/i18n/index.svelte';
  import { tip } from '$/ui/tip.svelte';
  import { useTileSet } from '../model/tiles';
  import { tileFacts, tileName, tileTip, typeName } from '../words/names';
  import EffectChip from './EffectChip.svelte';
  import Mark from './Mark.svelte';
  import Picture from './Picture.svelte';

  interface Props extends HTMLButtonAttributes {
    room: string;
    down?: boolean;
    /** More to say of it, such as its price. */
    note?: string | null;
    refusal?: string | null;
    /** Whether a tap shows its words, where nothing else will. */
    explainsOnTap?: boolean;
  }

  const {
    room,
    down = false,
    note = null,
    refusal = null,
    explainsOnTap = false,
    ...rest
  }: Props = $props();
  const tileSet = useTileSet();
  const tile = $derived(tileSet.tile(room));
  let width = $state(80);

  function explain() {
    // The tile in hand is already explained beside the plan.
    if (rest['aria-pressed'] && !explainsOnTap) return null;
    const { title, text } = tileTip(tile, tileSet.components, down);
    return { title, text: note ? [...text, note] : text, refusal };
  }
</script>

<button
  {...rest}
  class={[['card', `lw-${tile.type}`, rest.class], { refused: refusal }]}
  data-room={room}
  bind:clientWidth={width}
  {@attach tip(explain, { tap: explainsOnTap })}
>
  <span class="spoken-only">
    {tileName(room, down)}. {tileFacts(tile)}. {note}
    {refusal}
  </span>
  <span class="face" aria-hidden="true">
    <span class="own">
      <Mark type={tile.type} points={tile.points} /><span class="type">{typeName(tile.type)}</span>
    </span>
    <span class="picture"><Picture {tile} {down} /></span>
    <span class="name">{tileName(room, down)}</span>
    <span class="foot">
      {#if tile.effect}
        <EffectChip effect={tile.effect} most={width - 4} />
      {:else}
        {t('ludwig.tile.size', { size: tile.form.square_feet })}
      {/if}
    </span>
  </span>
</button>

<style>
  .card {
    container: card / size;
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.3rem;
    background: linear-gradient(
      color-mix(in srgb, var(--wash) 22%, var(--lw-card)),
      var(--lw-card) 60%
    );
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.5);
    color: var(--lw-text);
    font-size: var(--text-xs);
    line-height: 1;
    user-select: none;
  }

  .card[aria-pressed='true'] {
    box-shadow:
      0 0 0 3px var(--lw-joined),
      0 4px 10px rgb(0 0 0 / 0.5);
  }

  .card:focus-visible {
    box-shadow: 0 0 0 6px var(--surface);
  }

  .refused .picture {
    opacity: 0.4;
  }

  .face {
    display: grid;
    grid-template:
      'own picture' minmax(0, 1fr)
      'name name' auto 'foot foot' 1.125rem / auto minmax(0, 1fr);
    height: 100%;
    padding: 2px;
  }

  .own {
    display: flex;
    grid-area: own;
    gap: var(--space-1);
    align-self: start;
    align-items: center;
    font-weight: 650;
  }

  .type {
    display: none;
    white-space: nowrap;
  }

  .picture {
    grid-area: picture;
  }

  .name {
    grid-area: name;
    align-self: center;
    max-height: 2.1em;
    margin: 1px -2px 2px;
    font-weight: 600;
    letter-spacing: -0.01em;
  }

  .foot {
    display: flex;
    grid-area: foot;
    align-items: center;
    justify-content: center;
  }

  @container card (height < 3.75rem) {
    .face {
      grid-template: 'own picture' minmax(0, 1fr) 'name name' auto / auto minmax(0, 1fr);
    }

    .foot {
      display: none;
    }
  }

  @container card (height > 7rem) {
    .face {
      grid-template: 'own' auto 'picture' minmax(0, 1fr) 'name' 1.9rem 'foot' 1.125rem / minmax(
          0,
          1fr
        );
      padding: var(--space-1);
    }

    .picture {
      margin-top: 2px;
    }
  }

  @container card (height > 7rem) and (width > 6.5rem) {
    .type {
      display: block;
    }

    .name {
      font: 0.8125rem / 1.05 var(--font-display);
    }
  }
</style>
