import { expect, test } from 'vitest';
import { cellsOf, shift } from '../model/geometry';
import { roofscape } from './roofscapes';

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
