import { beforeAll, expect, test, vi } from 'vitest';
import type { Choice } from '$/api/types';
import { loadMessages } from '$/i18n/index.svelte';
import { reasons } from './reasons';
import type { ArkadiaPlay } from '../model/play';
import type { Arkadia } from '../schema';

vi.mock('$/browser/settings.svelte', () => ({ settings: { language: 'en' } }));
beforeAll(() => loadMessages('arkadia'));

const play = {
  components: { buildings: [{ id: 'mill', name: 'Mill' }] },
  name: () => 'Ada',
  view: { turns_left: null },
} as unknown as ArkadiaPlay;

const mill = (seals: number) => ({ building: 'mill', family: 'spice', seals: [seals, 0] });
const told = (...moves: object[]) =>
  reasons({ moves: moves as Choice<Arkadia>[], consequences: [] }, play);

test('a building is finished once, though every later worker previews it', () => {
  expect(
    told(
      { kind: 'worker', at: [0, 0], finishes: [] },
      { kind: 'worker', at: [1, 0], finishes: [mill(2)] },
      { kind: 'neutral', at: [2, 0], finishes: [mill(2), mill(3)] },
      { kind: 'done', finishes: [mill(2), mill(3)] },
    ),
  ).toEqual([
    'Place workers on a1 and b1.',
    'Place a neutral worker on c1.',
    'Finishes Mill (Spice); seals: Ada +2.',
    'Finishes Mill (Spice); seals: Ada +3.',
  ]);
});

test('what a tile finishes is told though the turn goes on', () => {
  const card = { building: 'mill', family: 'cloth' };
  expect(
    told(
      { kind: 'card', card },
      { kind: 'lay', cells: [[0, 0]], finishes: [mill(1)] },
      { kind: 'draw' },
    ),
  ).toEqual([
    'Build Mill (Cloth) at a1.',
    'Finishes Mill (Spice); seals: Ada +1.',
    'Draw from the stack.',
  ]);
});

test('workers that only surround a building promise its seals for the next build', () => {
  const surrounds = [{ ...mill(3), finisher_seals: 1 }];
  expect(told({ kind: 'neutral', at: [2, 0], finishes: [], surrounds })).toEqual([
    'Place a neutral worker on c1.',
    'Surrounds Mill (Spice). At the next build: Ada +3 and its builder +1.',
  ]);
});
