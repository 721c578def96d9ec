<!-- The one-castle scorer, at work on a castle of the sheet. -->
<script lang="ts">
  import Back from '~icons/lucide/arrow-left';
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import { useTileSet } from '../../model/tiles';
  import Editor from '../Editor.svelte';
  import { EMPTY, laid, type CastleFile } from '../file';
  import Frame from '../Frame.svelte';
  import { same } from './changes';
  import Notices from './Notices.svelte';
  import type { Sheet } from './sheet.svelte';

  const { sheet, seat }: { sheet: Sheet; seat: number } = $props();
  const { components } = useTileSet();

  function kept() {
    const { tiles, bonus_cards, money } = sheet.seat(seat);
    return {
      tiles: (tiles ?? EMPTY.tiles).map((tile) => laid(tile.name, tile, tile.down)),
      bonus_cards: bonus_cards ?? [],
      money: money ?? 0,
      saved: true,
    };
  }

  /** Only what was changed, since a castle file cannot tell none from not yet entered. */
  function keep(file: CastleFile) {
    const before = kept();
    for (const field of ['tiles', 'bonus_cards', 'money'] as const)
      if (!same(file[field], before[field])) sheet.set(seat, field, file[field]);
  }
</script>

<Frame>
  {#snippet bar()}
    <div aria-busy={sheet.saving}>
      <a class="button small quiet" href="/scorer/game/{sheet.id}/{seat + 1}">
        <Back />{t('ludwig.sheet.back')}
      </a>
      <Shield {seat} size={18} />
      <bdi>{sheet.name(seat)}</bdi>
    </div>
    <Notices {sheet} />
  {/snippet}
  <Editor {components} shared={{ kept, keep }} />
</Frame>

<style>
  div {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding-right: var(--space-3);
    font-weight: 600;
  }

  a {
    margin-right: auto;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
