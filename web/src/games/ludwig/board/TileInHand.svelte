<!-- The tile in hand: what it is, what it would score where it stands, and buttons to move it. -->
<script lang="ts">
  import Previous from '~icons/lucide/chevron-left';
  import Next from '~icons/lucide/chevron-right';
  import Flip from '~icons/lucide/flip-vertical-2';
  import Turn from '~icons/lucide/rotate-cw';
  import Close from '~icons/lucide/x';
  import { list, t } from '$/i18n/index.svelte';
  import Badge from '../art/Badge.svelte';
  import Coin from '../art/Coin.svelte';
  import EffectChip from '../art/EffectChip.svelte';
  import { EFFECT_GLYPHS } from '../art/glyphs';
  import Mark from '../art/Mark.svelte';
  import Picture from '../art/Picture.svelte';
  import { HALLWAY, useTileSet } from '../model/tiles';
  import type { BuiltTile, Gain, Face } from '../schema';
  import type { Ghost } from '../turn/ghost.svelte';
  import { effectText, rewardText, signed, tileFacts, tileName } from '../words/names';

  interface Props {
    piece: Face;
    /** Undefined while its places are being fetched, and null if it has none. */
    ghost: Ghost | null | undefined;
    castle: BuiltTile[];
    /** What it costs. */
    terms?: string | null;
    buildable: boolean;
    /** Turns a Hallway over. */
    onflip?: () => void;
    onclose?: () => void;
  }

  const { piece, ghost, castle, terms = null, buildable, onflip, onclose }: Props = $props();
  const tileSet = useTileSet();
  const tile = $derived(tileSet.tile(piece.tile));
  const nameAt = (index: number) => tileName(castle[index]?.name ?? piece.tile);

  function reason({ reason, index, other }: Gain): string {
    return t(`ludwig.gain.${reason}`, { name: nameAt(index), other: nameAt(other ?? index) });
  }
</script>

<section class={['in-hand', { stuck: ghost === null }]} aria-label={t('ludwig.ghost.label')}>
  {#if onclose}
    <button
      class="button small quiet icon close"
      aria-label={t('ludwig.ghost.close')}
      onclick={onclose}
    >
      <Close />
    </button>
  {/if}
  <header>
    <Mark type={tile.type} points={tile.points} />
    <h2>{tileName(piece.tile, piece.down)}</h2>
    <span class="facts">{tileFacts(tile)}</span>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="notes" tabindex="0" role="group" aria-label={t('ludwig.ghost.preview')}>
    {#if terms}<p class="terms" data-terms><Coin size="16" />{terms}</p>{/if}
    {#if ghost}
      {const { gains, completes, blocks } = $derived(ghost.at)}
      {const spoiled = $derived(blocks.filter((index) => castle[index]?.name !== HALLWAY))}
      <ul class="gains" aria-live="polite">
        {#each completes as { index, type } (index)}
          <li class="completes">
            <Badge {type} size={16} />
            <span>
              {t('ludwig.ghost.completes', {
                name: nameAt(index),
                reward: rewardText(type, tileSet.components),
              })}
            </span>
          </li>
        {/each}
        {#if spoiled.length}
          <li class="fault">
            <b aria-hidden="true">×</b>{t('ludwig.ghost.blocks', {
              names: list(spoiled.map(nameAt)),
            })}
          </li>
        {/if}
        {#each gains as gain, index (index)}
          <li>
            <b class={{ fault: gain.points < 0 }}>{signed(gain.points)}</b>
            <span>
              {#if gain.reason === 'connection' || gain.reason === 'adjacent' || gain.reason === 'castle'}
                <svg viewBox="0 0 16 16" aria-hidden="true">
                  <path d={EFFECT_GLYPHS[gain.reason]} />
                </svg>
              {/if}
              {reason(gain)}
            </span>
          </li>
        {/each}
      </ul>
      {#if !completes.some(({ index }) => index === castle.length)}<p class="reward">
          <Badge type={tile.type} size={16} />{t('ludwig.ghost.reward', {
            name: nameAt(castle.length),
            reward: rewardText(tile.type, tileSet.components),
          })}
        </p>{/if}
    {:else if ghost === null}
      <p class="fault">{t('ludwig.refusal.no_place')}</p>
      {#if tile.type === 'downstairs' || piece.down}<p>{t('ludwig.about.downstairs')}</p>{/if}
    {/if}
    {#if tile.effect}
      <p class="effect"><EffectChip effect={tile.effect} /> {effectText(tile)}</p>
    {/if}
  </div>
  <div class="spare"><div class="picture"><Picture {tile} down={piece.down} /></div></div>
  <p class="keys">{t('ludwig.ghost.keys', { buildable: String(buildable) })}</p>
  <div class="controls">
    <output data-points>{ghost ? signed(ghost.at.points) : ''}</output>
    {#if piece.tile === HALLWAY && onflip}
      <button
        class="button icon"
        aria-label={t('ludwig.ghost.flip')}
        title={t('ludwig.ghost.flip')}
        aria-pressed={piece.down}
        onclick={onflip}
      >
        <Flip />
      </button>
    {/if}
    <button
      class="button turn"
      aria-label={t('ludwig.ghost.turn')}
      title={t('ludwig.ghost.turn')}
      data-repeats
      disabled={!ghost}
      onclick={() => ghost?.turn()}
    >
      <Turn /><span>{t('ludwig.ghost.turn')}</span>
    </button>
    <span class="stepper">
      <button
        class="button icon"
        data-repeats
        disabled={!ghost}
        aria-label={t('ludwig.ghost.previous')}
        onclick={() => ghost?.step(-1)}
      >
        <Previous />
      </button>
      <span class="count">{ghost ? `${ghost.number}/${ghost.placements.length}` : ''}</span>
      <button
        class="button icon"
        data-repeats
        disabled={!ghost}
        aria-label={t('ludwig.ghost.next')}
        onclick={() => ghost?.step(1)}
      >
        <Next />
      </button>
    </span>
  </div>
</section>

<style>
  .close {
    position: absolute;
    top: 0;
    right: 0;
  }

  .in-hand {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    height: 100%;
    padding: var(--space-2);
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  /* The picture has only the room that the words leave. */
  .spare {
    container: spare / size;
    display: grid;
    flex: 1 1 0;
    align-items: center;
    min-height: 0;
    margin-top: calc(-1 * var(--space-1));
  }

  .picture {
    height: min(100cqh - var(--space-2), 8rem);

    @container spare (height < 3rem) {
      display: none;
    }
  }

  .keys {
    display: none;
  }

  .stuck :is(.keys, .turn, .stepper, output) {
    display: none;
  }

  .stuck .controls {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-2);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding-right: var(--space-5);
    align-items: center;
  }

  h2 {
    font-size: var(--text-md);
  }

  .facts,
  .keys {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .notes {
    min-height: 0;
    overflow: auto;
  }

  .effect {
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
    margin-top: var(--space-1);
  }

  .effect :global(svg) {
    vertical-align: middle;
  }

  .reward {
    color: var(--ink-soft);
  }

  li,
  .terms,
  .reward {
    display: grid;
    grid-template-columns: minmax(1.4rem, max-content) 1fr;
    column-gap: var(--space-1);
    padding: 1px 0;
  }

  li b {
    white-space: nowrap;
  }

  li span svg {
    width: 1em;
    fill: currentColor;
    vertical-align: -0.15em;
  }

  .completes {
    color: var(--good);
    font-weight: 600;
  }

  .controls,
  .stepper {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  output {
    flex: 1;
    font: var(--text-lg) var(--font-display);
  }

  .turn {
    padding: 0 var(--space-3);
  }

  .count {
    flex: 1;
    min-width: 2.75rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  @container dock (height > 22rem) {
    .in-hand {
      gap: 0.4rem;
      padding: var(--space-3);
      font-size: var(--text-sm);
    }

    @media (hover: hover) {
      .keys {
        display: block;
      }
    }
  }

  @container dock (width < 20rem) {
    .controls {
      flex-wrap: wrap;
    }

    .turn {
      padding: 0;
    }

    .turn span {
      display: none;
    }

    @media (hover: hover) {
      .button {
        min-width: 2.25rem;
        min-height: 2.25rem;
      }
    }
  }
</style>
