import { expect, test } from 'vitest';
import { wholeNumber } from './whole-number';

test.each([
  [' ', undefined],
  ['0', 0],
  ['−3', -3],
  ['23,000', 23000],
  ['23.000', 23000],
  ['２３，０００', 23000],
  ['2.5', NaN],
  ['1e3', NaN],
])('%s is %s', (text, number) => {
  expect(wholeNumber(text)).toBe(number);
});
