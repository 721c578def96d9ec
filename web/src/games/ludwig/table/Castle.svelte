<!-- One seat's castle on the drawing board, with its last moves marked. -->
<script lang="ts">
  import Warning from '~icons/lucide/triangle-alert';
  import { t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import Board from '../board/Board.svelte';
  import { Camera } from '../board/camera.svelte';
  import Plan from '../board/Plan.svelte';
  import type { LudwigPlay } from '../model/play';
  import type { Trial } from '../turn/trial.svelte';
  import { endWarning } from '../words/names';

  const { play, seat, trial }: { play: LudwigPlay; seat: number; trial: Trial } = $props();
  const { view } = $derived(play);
  const cameras: Camera[] = [];
  const camera = $derived((cameras[seat] ??= new Camera()));
  const warning = $derived(endWarning(view));
  const mine = $derived(seat === play.seat);
  const name = $derived(
    mine ? t('ludwig.castle.yours') : t('ludwig.castle.of', { name: play.name(seat) }),
  );

  /** What the seat built in the last round in which it acted. */
  const recent = $derived.by(() => {
    const { events } = play;
    const last = events.findLastIndex(
      (event) => (event.kind === 'place' || event.kind === 'bank') && event.seat === seat,
    );
    const start = events.findLastIndex(({ kind }, index) => kind === 'round' && index < last);
    return events
      .slice(start + 1)
      .flatMap((event) => (event.kind === 'place' && event.seat === seat ? [event.index] : []));
  });
  const scored = $derived(
    play.fresh.flatMap((event) =>
      (event.kind === 'place' || event.kind === 'reward') && event.seat === seat
        ? [{ index: event.index, points: event.points, built: event.kind === 'place' }]
        : [],
    ),
  );
  const spotlight = $derived.by(() => {
    const event = play.spotlight;
    if (event && 'index' in event) return event.seat === seat ? event.index : null;
    return view.to_move === seat && play.myTurn ? view.rewarding : null;
  });
</script>

<Board>
  {#snippet title()}
    <p class="name"><Shield {seat} size={18} /><span>{name}</span></p>
    <p class="round">
      {t('ludwig.castle.facts', { round: view.round, size: view.seats[seat].square_feet })}
    </p>
    {#if warning}<p class="chip last" data-last-round><Warning />{warning.full}</p>{/if}
  {/snippet}
  {#key seat}
    <Plan
      label={name}
      castle={view.seats[seat].castle.tiles}
      {camera}
      ghost={mine && trial.piece ? trial.ghost : null}
      wanted={trial.wanted}
      {recent}
      {scored}
      {spotlight}
      onmisfit={() => (play.notice = t('ludwig.ghost.misfit'))}
    />
  {/key}
</Board>

<style>
  .name {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .name span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .round {
    font: var(--text-xs) var(--font-body);
  }

  .last {
    background: #b3262d;
    color: #fff;
    font-family: var(--font-body);
    text-shadow: none;
    white-space: normal;
  }

  @container board (height < 26rem) {
    .round,
    .last {
      display: none;
    }
  }
</style>
