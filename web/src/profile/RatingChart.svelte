<!-- A rating after each game, among the bots'. It is also a slider, which reads out one game's. -->
<script lang="ts">
  import type { RatingPoint } from '$/api/schema';
  import { day, t } from '$/i18n/index.svelte';
  import { botName } from '$/table/names';

  const MARGIN = 30;
  const LEAST_SPAN = 200;
  /** Of the height, so that the labels of two bots of much the same strength stay apart. */
  const LABEL_GAP = 11;

  interface Props {
    title: string;
    points: RatingPoint[];
    bots: Record<string, number>;
    /** How many rated games there are, of which `points` may be only the latest. */
    games: number;
  }

  const { title, points, bots, games }: Props = $props();
  const last = $derived(points.length - 1);
  let chosen = $derived(last);

  /** The bots within the player's range, and the nearest beyond each end of it. */
  const [landmarks, low, high] = $derived.by(() => {
    const own = points.map(({ rating }) => rating);
    const ladder = Object.entries(bots).sort(([, a], [, b]) => b - a);
    const above = ladder.findLastIndex(([, rating]) => rating > Math.max(...own));
    const below = ladder.findIndex(([, rating]) => rating < Math.min(...own));
    const near = ladder
      .slice(Math.max(above, 0), below < 0 ? undefined : below + 1)
      // One that is far below would flatten the line, and is nothing to aim at.
      .filter(([, rating]) => rating > Math.min(...own) - 2 * LEAST_SPAN);
    const all = [...own, ...near.map(([, rating]) => rating)];
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const margin = Math.max(MARGIN, (most - least) / 10, (LEAST_SPAN - most + least) / 2);
    return [near, least - margin, most + margin];
  });

  const x = (index: number) => (last ? (100 * index) / last : 50);
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = $derived(points.map(({ rating }, index) => `${x(index)},${y(rating)}`).join(' '));
  const labelTops = $derived.by(() => {
    const tops: number[] = [];
    for (const [, rating] of landmarks) {
      tops.push(Math.max(y(rating), (tops.at(-1) ?? -LABEL_GAP) + LABEL_GAP));
    }
    return tops.map((top, index) => Math.min(top, 96 - LABEL_GAP * (tops.length - 1 - index)));
  });
  const { at, rating } = $derived(points[chosen]);
  const readout = $derived(
    t('profile.chart.point', { number: games - last + chosen, rating }) +
      (at === null ? '' : ` · ${day(at)}`),
  );

  function follow({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    chosen = Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width)));
  }
</script>

<figure>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#if last}<polygon points="0,100 {line} 100,100" />{/if}
      {#each landmarks as [bot, level] (bot)}<path d="M0 {y(level)}H100" />{/each}
      <polyline points={line} />
    </svg>
    <b style:left="{x(chosen)}%" style:top="{y(rating)}%"></b>
    <input
      type="range"
      aria-label={title}
      aria-valuetext={readout}
      max={last}
      bind:value={chosen}
      onpointermove={follow}
    />
  </div>
  <ul class="landmarks">
    {#each landmarks as [bot, level], index (bot)}
      <li style:top="{labelTops[index]}%" aria-label="{botName(bot)} {level}">
        {t(`profile.level.${bot}`)} <span>{level}</span>
      </li>
    {/each}
  </ul>
  <figcaption>{readout}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.25rem;
    gap: var(--space-1) var(--space-2);
    margin: 0;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .plot {
    position: relative;
    height: 9rem;
    border-bottom: 1px solid var(--line-strong);
  }

  .plot:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }

  input {
    opacity: 0;
    cursor: crosshair;
    touch-action: pan-y;
  }

  polyline,
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }

  polyline {
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.1;
  }

  path {
    stroke: var(--line-strong);
    stroke-dasharray: 3 4;
  }

  b {
    position: absolute;
    width: 0.75rem;
    height: 0.75rem;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }

  .landmarks {
    position: relative;
  }

  li {
    position: absolute;
    display: flex;
    justify-content: space-between;
    width: 100%;
    line-height: 1;
    white-space: nowrap;
    translate: 0 -50%;
  }

  span {
    font-weight: 600;
  }

  figcaption {
    grid-column: 1 / -1;
  }
</style>
