<!-- The columns' letters and the rows' numbers: on the town wall, or else at the window's edge. -->
<script lang="ts" module>
  /** A ruler's breadth in pixels. */
  export const RULER = 15;
</script>

<script lang="ts">
  import { columnName } from '../model/geometry';
  import type { Square } from '../schema';
  import type { Shot, Size } from './camera';

  interface Props {
    board: Size;
    pane: Size;
    shot: Shot;
    /** Whether the rulers have a margin of their own, outside the pane. */
    outside: boolean;
    /** The squares whose names stand out. */
    marked: Square[];
  }

  const { board, pane, shot, outside, marked }: Props = $props();

  const WALL_MIDDLE = -0.19;

  const pixelOf = (axis: 0 | 1, along: number) =>
    axis
      ? pane.height / 2 + (along - shot.y) * shot.scale
      : pane.width / 2 + (along - shot.x) * shot.scale;

  const names = $derived(
    ([0, 1] as const).flatMap((axis) => {
      const [count, room] = axis ? [board.height, pane.height] : [board.width, pane.width];
      const across = outside ? -RULER / 2 : pixelOf(axis ? 0 : 1, WALL_MIDDLE);
      return [...Array(count).keys()].flatMap((index) => {
        const along = pixelOf(axis, index + 0.5);
        if (along < RULER / 2 || along > room - RULER / 2) return [];
        return {
          text: axis ? `${index + 1}` : columnName(index),
          at: axis ? [across, along] : [along, across],
          on: marked.some((square) => square[axis] === index),
        };
      });
    }),
  );
</script>

<div aria-hidden="true" style:--ruler="{RULER}px">
  {#each names as { text, at, on } (text)}
    <span class={{ on }} style:left="{at[0]}px" style:top="{at[1]}px" data-name={text}>{text}</span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: var(--margin) 0 0 var(--margin);
    pointer-events: none;
    user-select: none;
  }

  span {
    position: absolute;
    width: var(--ruler);
    border-radius: 3px;
    font-size: 12px;
    font-weight: 600;
    letter-spacing: -0.04em;
    line-height: var(--ruler);
    text-align: center;
    white-space: nowrap;
    translate: -50% -50%;
  }

  .on {
    background: var(--chosen);
    color: var(--sepia);
  }
</style>
