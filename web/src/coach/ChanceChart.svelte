<!-- The chances over the game, as one player could tell or with all secrets known. Also a slider. -->
<script lang="ts">
  import { list, t } from '$/i18n/index.svelte';
  import SegmentedControl from '$/ui/SegmentedControl.svelte';
  import type { Review } from './review.svelte';
  import { chanceBefore } from './summary';
  import { chanceText, isSolo } from './turns';

  type Dot = [move: number, chance: number];

  const DASHES = ['none', '7 4', '1 5', '9 4 1 4'];
  const SCORE_STEP = 20;
  const MOST_TICKS = 6;
  /** In percent of the plot's width. */
  const AXIS_NAME_ROOM = 10;

  const { review }: { review: Review } = $props();
  const { replay, findings, seat } = $derived(review);
  const { play, players, stops } = $derived(replay);
  const turns = $derived(findings.turns[seat]);
  const last = $derived(stops.length - 1);
  const title = $derived(t(isSolo(play) ? 'review.scores' : 'review.chances'));
  let secrets = $state(false);

  // Mixed with ink, since a game's pale seat colour would be lost as a thin line.
  const colourOf = (seat: number) => `color-mix(in srgb, var(--seat-${seat}) 72%, var(--ink))`;

  const hindsight = (of: number) => ({
    dots: findings.points.map(({ move, chances }): Dot => [move, chances[of]]),
    colour: colourOf(of),
    dashes: DASHES[of],
    width: of === seat ? 3 : 2,
    name: players[of].name,
  });

  /** The very figures by which the turns are judged, so that a mark and its line always agree. */
  const known = $derived.by(() => {
    const dots = turns.flatMap((turn): Dot[] => [
      [turn.move, chanceBefore(turn)],
      [turn.move, turn.played.chance],
    ]);
    const done = findings.next[seat] === null;
    if (done && review.result !== null) dots.push([stops[last], review.result]);
    const name = t('chart.known', { name: players[seat].name });
    return { dots, colour: 'var(--ink)', dashes: 'none', width: 2, name };
  });

  const lines = $derived.by(() => {
    if (secrets) return players.map((_, each) => hindsight(each));
    const faint = { colour: 'var(--line-strong)', dashes: '1 4', width: 1.5 };
    return [known, { ...hindsight(seat), ...faint, name: t('chart.hindsight') }];
  });

  const [low, high] = $derived.by(() => {
    if (!isSolo(play)) return [0, 1];
    const steps = [...known.dots, ...hindsight(0).dots].map(([, score]) => score / SCORE_STEP);
    if (!steps.length) return [0, SCORE_STEP];
    const bounds = [Math.floor(Math.min(...steps)), Math.floor(Math.max(...steps)) + 1];
    return bounds.map((bound) => bound * SCORE_STEP);
  });

  /** Turns are evenly spaced, and a turn's moves share its room. */
  function x(move: number): number {
    const stop = replay.stopOf(move);
    const within = stop < last ? (move - stops[stop]) / (stops[stop + 1] - stops[stop]) : 0;
    return (100 * (stop + within)) / (last || 1);
  }

  const y = (chance: number) => (100 * (high - chance)) / (high - low);
  const path = (dots: Dot[]) => dots.map(([move, chance]) => `${x(move)},${y(chance)}`).join(' ');

  const ticks = $derived.by(() => {
    const rounds = replay.lastRound;
    const every = Math.ceil(rounds / MOST_TICKS);
    return Array.from({ length: Math.floor(rounds / every) }, (_, index) => {
      const round = every * (index + 1);
      return { round, move: replay.rounds.filter((each) => each < round).length };
    });
  });

  /** A line's value at the cursor: as the turn there began, or else after the last one before. */
  function reading(dots: Dot[]): string {
    const pending = findings.next[seat] !== null && review.move > (dots.at(-1)?.[0] ?? -1);
    const dot =
      dots.find(([move]) => move === review.move) ?? dots.findLast(([move]) => move < review.move);
    return dot && !pending ? chanceText(play, dot[1]) : '';
  }

  const readings = $derived(lines.map(({ dots }) => reading(dots)));
  const spoken = $derived(
    `${replay.roundName(review.move)}: ${list(readings.flatMap((text, at) => (text ? `${lines[at].name} ${text}` : [])))}`,
  );
</script>

{#snippet stroke({ colour, dashes, width }: (typeof lines)[number], points: string)}
  <polyline {points} style:stroke={colour} stroke-dasharray={dashes} stroke-width={width} />
{/snippet}

<figure>
  <div class="views">
    <SegmentedControl
      legend={title}
      items={[
        { value: false, label: t('chart.player') },
        { value: true, label: t('chart.secrets') },
      ]}
      value={secrets}
      onchange={(value) => (secrets = value)}
    />
  </div>
  <div class="scale" aria-hidden="true">
    {#each [high, (low + high) / 2, low] as value (value)}
      <span>{chanceText(play, value)}</span>
    {/each}
  </div>
  <div class="plot" data-chances={findings.points.length}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="middle" d="M0 50H100" />
      <path class="cursor" d="M{x(review.move)} 0V100" />
      {#each lines.toReversed() as line, at (at)}{@render stroke(line, path(line.dots))}{/each}
      {#each secrets ? [] : turns.filter((turn) => review.isCostly(turn)) as turn (turn)}
        <path class="cost" d="M{x(turn.move)} {y(chanceBefore(turn))}V{y(turn.played.chance)}" />
      {/each}
    </svg>
    {#each secrets ? [] : review.mistakes as mistake, index (mistake.move)}
      {const under = $derived(y(mistake.played.chance) < 75)}
      <b
        aria-hidden="true"
        class={{ under }}
        style:left="{x(mistake.move)}%"
        style:top="{y(under ? mistake.played.chance : chanceBefore(mistake))}%"
      >
        {index + 1}
      </b>
    {/each}
    <input
      type="range"
      aria-label={title}
      aria-valuetext={spoken}
      max={last}
      bind:value={() => replay.stop, (stop) => review.seek(stop)}
    />
  </div>
  <div class="rounds" aria-hidden="true">
    <span class="axis">{t('chart.round')}</span>
    {#each ticks.filter(({ move }) => x(move) > AXIS_NAME_ROOM) as { round, move } (round)}<span
        style:left="{x(move)}%"
      >
        {round}
      </span>{/each}
  </div>
  <ul>
    {#each lines as line, at (at)}
      <li>
        <svg width="24" height="6" aria-hidden="true">{@render stroke(line, '1,3 23,3')}</svg>
        <bdi>{line.name}</bdi>
        <strong>{readings[at]}</strong>
      </li>
    {/each}
  </ul>
  <figcaption class="soft">
    {t(secrets ? 'chart.about_secrets' : 'chart.about_player')}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1);
    margin: 0;
    font-size: var(--text-xs);
  }

  .views,
  figcaption,
  ul {
    grid-column: 1 / -1;
  }

  .views {
    margin-bottom: var(--space-2);
    font-size: var(--text-sm);
  }

  figcaption {
    font-size: inherit;
    line-height: 1.25;
  }

  .rounds {
    position: relative;
    grid-column: 2;
    height: 1em;
    margin-right: var(--space-2);
    color: var(--ink-soft);
    line-height: 1;
  }

  .rounds span {
    position: absolute;
    white-space: nowrap;
    translate: -50%;
  }

  .rounds .axis {
    left: -2.9em;
    translate: none;
  }

  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-width: 2.6em;
    margin-block: -0.5em 0;
    color: var(--ink-soft);
    line-height: 1;
    text-align: end;
  }

  .plot {
    position: relative;
    height: 6.5rem;
    margin-right: var(--space-2);
    border-block: 1px solid var(--line);
    background: var(--page);
  }

  .plot:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  .plot > :is(svg, input) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }

  input {
    opacity: 0;
    cursor: pointer;
  }

  polyline,
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .middle {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--ink-soft);
  }

  .cost {
    stroke: var(--bad);
    stroke-width: 4;
  }

  b {
    position: absolute;
    width: 1.25rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    line-height: 1.25rem;
    text-align: center;
    translate: -50% -115%;
  }

  .under {
    translate: -50% 15%;
  }

  ul,
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
  }

  ul {
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  li svg {
    flex: none;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
