import { expect, test } from 'vitest';
import { applied, clashes, remaining, sent } from './changes';

const change = { part: '0', field: 'counts/tiles:food', value: 3, replaces: [null] };
const holding = (food: number) => ({ counts: { 'tiles:food': food } });

test('a change merges with what others did to other fields', () => {
  const theirs = { track: 50, counts: { all_types: 1 } };
  expect(clashes(change, theirs)).toBe(false);
  expect(applied(theirs, [change])).toEqual({
    track: 50,
    counts: { all_types: 1, 'tiles:food': 3 },
  });
});

test('another value in the same field clashes, and the same value is done', () => {
  expect(clashes(change, holding(2))).toBe(true);
  expect(remaining(change, holding(2))).toEqual([change]);
  expect(remaining(change, holding(3))).toEqual([]);
});

test('our own value, whose answer was lost, does not clash with our next', () => {
  const [next] = remaining({ ...sent(change), value: 4 }, holding(3));
  expect(clashes(next, holding(3))).toBe(false);
  expect(clashes(next, {})).toBe(true);
});

test('the order of keys does not matter', () => {
  const tiles = { ...change, field: 'tiles', value: [{ x: 1, name: 'Foyer' }] };
  expect(remaining(tiles, { tiles: [{ name: 'Foyer', x: 1 }] })).toEqual([]);
});
