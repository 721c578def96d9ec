import { expect, test } from 'vitest';
import { cellsOf, shift } from '../model/geometry';
import type { Square } from '../schema';
import { around, closeUp, shows } from './camera';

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
