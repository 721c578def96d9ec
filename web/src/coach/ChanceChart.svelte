<!-- Each seat's chance over the game. It is also a slider, which reads out the values at its turn. -->
<script lang="ts">
  import { list, t } from '$/i18n/index.svelte';
  import Shield from '$/ui/Shield.svelte';
  import type { Review } from './review.svelte';
  import { chanceText, isSolo } from './turns';

  const DASHES = ['none', '7 4', '1 5', '9 4 1 4'];
  const SCORE_STEP = 20;

  const { review }: { review: Review } = $props();
  const { replay, points } = $derived(review);
  const { play, players } = $derived(replay);
  const last = $derived(replay.stops.length - 1);
  const title = $derived(t(isSolo(play) ? 'review.scores' : 'review.chances'));

  const [low, high] = $derived.by(() => {
    if (!isSolo(play)) return [0, 1];
    const steps = points.length ? points.map(({ chances }) => chances[0] / SCORE_STEP) : [0];
    const bounds = [Math.floor(Math.min(...steps)), Math.floor(Math.max(...steps)) + 1];
    return bounds.map((bound) => bound * SCORE_STEP);
  });

  const x = (stop: number) => (100 * stop) / (last || 1);
  const y = (chance: number) => (100 * (high - chance)) / (high - low);
  const at = (stop: number) => points.findLast(({ move }) => move <= replay.stops[stop])?.chances;
  const line = (seat: number) =>
    points.map(({ move, chances }) => `${x(replay.stopOf(move))},${y(chances[seat])}`).join(' ');

  const reached = $derived(review.next === null || replay.stops[replay.stop] <= review.next);
  const now = $derived((reached && at(replay.stop)?.map((each) => chanceText(play, each))) || []);
  const spoken = $derived(
    `${t('review.after', { turn: replay.stop })}: ${list(now.map((text, seat) => `${players[seat].name} ${text}`))}`,
  );
</script>

<!-- Mixed with ink, since a game's pale seat colour would be lost as a thin line. -->
{#snippet stroke(seat: number, points: string)}
  <polyline
    {points}
    style:stroke="color-mix(in srgb, var(--seat-{seat}) 72%, var(--ink))"
    stroke-dasharray={DASHES[seat]}
    stroke-width={seat === review.seat ? 3 : 2}
  />
{/snippet}

<figure>
  <figcaption>{title}</figcaption>
  <div class="scale" aria-hidden="true">
    {#each [high, (low + high) / 2, low] as value (value)}
      <span>{chanceText(play, value)}</span>
    {/each}
  </div>
  <div class="plot" data-chances={points.length}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="middle" d="M0 50H100" />
      <path class="cursor" d="M{x(replay.stop)} 0V100" />
      {#each players.keys() as seat (seat)}{@render stroke(seat, line(seat))}{/each}
    </svg>
    {#each review.mistakes as { stop }, index (stop)}
      <b
        aria-hidden="true"
        style:left="{x(stop)}%"
        style:top="{y(at(stop)?.[review.seat] ?? low)}%"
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
  <ul>
    {#each players as { name }, seat (seat)}
      <li>
        <svg width="24" height="6" aria-hidden="true">{@render stroke(seat, '1,3 23,3')}</svg>
        <Shield {seat} size={16} />
        <bdi>{name}</bdi>
        <strong>{now[seat]}</strong>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2) var(--space-1);
    margin: 0;
    font-size: var(--text-xs);
  }

  figcaption,
  ul {
    grid-column: 1 / -1;
  }

  figcaption {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin-block: -0.5em;
    color: var(--ink-soft);
    line-height: 1;
    text-align: end;
  }

  .plot {
    position: relative;
    height: 7.5rem;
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

  b {
    position: absolute;
    width: 1.25rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    line-height: 1.25rem;
    text-align: center;
    translate: -50% -50%;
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
    column-gap: var(--space-3);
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
