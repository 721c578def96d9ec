<!-- A seat's arms and name, with what else is worth knowing of who sits there. -->
<script lang="ts" generics="S extends DataTypes">
  import Bot from '~icons/lucide/bot';
  import Crown from '~icons/lucide/crown';
  import Hourglass from '~icons/lucide/hourglass';
  import Away from '~icons/lucide/wifi-off';
  import type { DataTypes } from '$/api/types';
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Play } from './play.svelte';

  /** `compact` leaves out the signs for "you" and "bot", for a narrow place. */
  const { play, seat, compact }: { play: Play<S>; seat: number; compact?: boolean } = $props();
  const person = $derived(play.source.players[seat]);
</script>

<span class={['seat', { compact }]}>
  <Shield {seat} size={compact ? 15 : 22} />
  <bdi title={person.name}>{person.name}</bdi>
  {#if !compact && seat === play.seat}<span class="chip">{t('seat.you')}</span>{/if}
  {#if !compact && person.bot}<span role="img" aria-label={t('seat.bot')}><Bot /></span>{/if}
  {#if person.away}<span role="img" aria-label={t('seat.away')}><Away /></span>{/if}
  {#if play.outcome?.winners.includes(seat)}
    <span role="img" class="marked" aria-label={t('seat.winner')}><Crown /></span>
  {:else if seat === play.toMove}
    <span role="img" class="marked" aria-label={t('seat.to_move')}><Hourglass /></span>
  {/if}
</span>

<style>
  .seat {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    font-weight: 600;
  }

  .compact {
    position: relative;
    gap: 0.15em;
  }

  /* On the corner of the arms, where it takes no room from the name. */
  .compact .marked {
    position: absolute;
    top: -0.6em;
    left: -0.55em;
    padding: 1px;
    border-radius: 50%;
    background: var(--gold-wash);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [role='img'] {
    display: inline-flex;
    flex: none;
    color: var(--ink-soft);
    font-size: 0.8em;
  }

  .marked[role='img'] {
    color: var(--gold-ink);
  }
</style>
