import { expect, test } from 'vitest';
import { roofscape } from './art/roofscapes';
import { around, closeUp, shows } from './board/camera';
import { cellsOf, onward, outlinePath, shift } from './squares';
import type { Square } from './types';

test('an outline is drawn inside its cells, around a hole too', () => {
  expect(outlinePath(cellsOf(['##', '#.']), 2)).toBe('M78 2L78 38L38 38L38 78L2 78L2 2z');
  expect(outlinePath(cellsOf(['###', '#.#', '###'])).match(/M/g)).toHaveLength(2);
  expect(outlinePath(cellsOf(['#.', '.#'])).match(/M/g)).toHaveLength(2);
});

test('an arrow prefers what lies straight ahead, and stops at the last place', () => {
  const places = cellsOf(['#.#', '.#.']);
  expect(onward(places, [0, 0], [1, 0])).toEqual([2, 0]);
  expect(onward(places, [0, 0], [0, 1])).toEqual([1, 1]);
  expect(onward(places, [0, 0], [-1, 0])).toBeUndefined();
});

test('a building keeps its own roofs however it lies, and a new outline gets cottages', () => {
  const colours = (building: string, ...rows: string[]) =>
    roofscape(building, shift(cellsOf(rows), [5, 3])).map(({ fill }) => fill);
  const own = colours('smithy', '.##', '##.');
  expect(own).toContain('var(--slate)');
  expect(colours('smithy', '##.', '.##')).toEqual(own);
  expect(colours('smithy', '#.', '##', '.#')).toEqual(own);
  expect(colours('smithy', '####')).toEqual(colours('constructor', '####'));
  expect(colours('smithy', '####')).not.toContain('var(--slate)');
});

test('the camera keeps every square within reach of the town in view', () => {
  const board = { width: 16, height: 12 };
  const pane = { width: 350, height: 260 };
  const shot = around(shift(cellsOf(['###']), [1, 4]), 3, board, pane);
  const reached: Square[] = [
    [0.5, 1.5],
    [6.5, 7.5],
  ];
  expect(reached.filter((point) => shows(shot, pane, point))).toEqual(reached);
  expect(shot.scale).toBeGreaterThan(pane.width / board.width);
  expect(shows(closeUp([99, -99], board, pane), pane, [15.5, 0.5])).toBe(true);
});
