import type { Lesson } from '$/table/types';

export const lesson: Lesson = {
  players: 2,
  options: { starting_hand: 6 },
  seed: '297085',
  opening: [],
  steps: [
    { id: 'goal' },
    { id: 'tower', moves: ['play tower'], replies: [['play tower']] },
    { id: 'barricade', moves: ['play barricade castle 0'], replies: [['play tower']] },
    { id: 'blessing', moves: ['play blessing'], replies: [['play wizard']] },
    { id: 'barrel', moves: ['play barrel 1 castle 1'] },
    { id: 'second_hit', moves: ['aim 1 castle 1'], replies: [['play granary']] },
    { id: 'thief', moves: ['play thief 1'] },
    { id: 'discard', moves: ['discard granary'], replies: [['play granary']] },
    { id: 'pairs' },
    { id: 'top', moves: ['play tower'], replies: [['play granary']] },
    { id: 'roof', moves: ['play roof'] },
  ],
};
