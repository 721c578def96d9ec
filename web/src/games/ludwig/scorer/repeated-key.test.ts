import { expect, test } from 'vitest';
import { repeatedKey } from './repeated-key';

test.each([
  ['{"tiles": [{"x": 1}, {"x": 2}], "x": {"x": 3}}', null],
  ['{"name": "name", "note": "{\\"name\\": }"}', null],
  ['{"money": 1, "tiles": [{}], "money" : 2}', 'money'],
  ['{"tiles": [{"x": 1, "\\u0078": 2}]}', 'x'],
])('%s repeats %s', (json, key) => {
  expect(repeatedKey(json)).toBe(key);
});
