import { expect, test } from 'vitest';
import { cellsOf, onward, outlinePath } from './geometry';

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
