<!-- Every tile in the box, to search by name, type or size. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import { focusForKeyboard } from '$/ui/input';
  import Badge from '../art/Badge.svelte';
  import RoomCard from '../art/RoomCard.svelte';
  import {
    FOYER,
    HALLWAY,
    ROOM_TYPES,
    STAIRS,
    useTileSet,
    type Laid,
    type RoomType,
  } from '../model/tiles';
  import type { Face } from '../schema';
  import { tileName, typeName } from '../words/names';

  interface Props {
    laid: Laid[];
    /** Set when the player is likely to search next, as after laying a tile. */
    focused: boolean;
    onpick: (piece: Face) => void;
    onrefuse: (reason: string) => void;
  }

  const { laid, focused, onpick, onrefuse }: Props = $props();
  const tileSet = useTileSet();
  const pieces = [...tileSet.tiles.keys()]
    .filter((name) => name !== FOYER)
    .flatMap((tile) =>
      (tile === HALLWAY ? [false, true] : [false]).map((down) => ({ tile, down })),
    );
  let query = $state('');
  let only = $state<RoomType | null>(null);

  const plain = (text: string) => text.normalize('NFKC').toLowerCase().replace(/['’]/g, '');
  const found = $derived.by(() => {
    const words = plain(query).split(/\s+/);
    const matches = (text: string) => words.every((word) => plain(text).includes(word));
    const names = ({ tile, down }: Face) => `${tile} ${tileName(tile, down)}`;
    return pieces
      .filter((piece) => {
        const { type, form } = tileSet.tile(piece.tile);
        return (
          (only ?? type) === type &&
          matches(`${names(piece)} ${typeName(type)} ${form.square_feet}`)
        );
      })
      .sort((a, b) => Number(matches(names(b))) - Number(matches(names(a))));
  });
  const used = ({ tile }: Face) =>
    ![HALLWAY, STAIRS].includes(tile) && laid.some(({ name }) => name === tile);
  const pick = (piece: Face) => (used(piece) ? onrefuse(t('ludwig.scorer.used')) : onpick(piece));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (found.length) pick(found.find((piece) => !used(piece)) ?? found[0]);
  }
</script>

<div class="palette">
  <form role="search" {onsubmit}>
    <input
      type="search"
      aria-label={t('ludwig.scorer.search')}
      placeholder={t('ludwig.scorer.search')}
      bind:value={query}
      {@attach focused && focusForKeyboard}
    />
  </form>
  <div class="scroll">
    <div class="types" role="group" aria-label={t('ludwig.scorer.types')}>
      {#each ROOM_TYPES as type (type)}
        <button
          aria-label={typeName(type)}
          title={typeName(type)}
          aria-pressed={only === type}
          onclick={() => (only = only === type ? null : type)}
        >
          <Badge {type} size={26} />
        </button>
      {/each}
    </div>
    <ul class="tiles">
      {#each found as piece (piece)}
        <li>
          <RoomCard
            room={piece.tile}
            down={piece.down}
            refusal={used(piece) ? t('ludwig.scorer.used') : null}
            onclick={() => pick(piece)}
          />
        </li>
      {/each}
    </ul>
    {#if !found.length}<p class="soft" role="status">{t('ludwig.scorer.nothing')}</p>{/if}
  </div>
</div>

<style>
  .palette {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
  }

  form {
    padding: var(--space-1) var(--space-2);
  }

  .scroll {
    padding: var(--space-1) var(--space-2) var(--space-2);
    overflow: auto;
  }

  .types {
    display: flex;
    margin-bottom: var(--space-1);
  }

  .types button {
    display: grid;
    flex: 1;
    place-items: center;
    height: 2.25rem;
    border-radius: 0.375rem;
  }

  [aria-pressed='true'] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .tiles {
    display: grid;
    grid-auto-rows: 5.75rem;
    grid-template-columns: repeat(auto-fill, minmax(6.25rem, 1fr));
    gap: 0.4rem;
  }

  @container dock (height > 30rem) {
    .tiles {
      grid-auto-rows: 8.5rem;
    }
  }
</style>
