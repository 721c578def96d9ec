import type { Lesson } from '$/table/types';

// The seed deals this story only from these cards, so the lesson keeps a deck of its own.
const DECK = [
  ['tower', 'Tower', 9],
  ['roof', 'Roof', 2],
  ['blessing', 'Blessing of the Architect', 3],
  ['granary', 'Granary', 7],
  ['watchtower', 'Watchtower', 3],
  ['wizard', 'Wizard', 2],
  ['barricade', 'Barricade', 3],
  ['thief', 'Thief', 3],
  ['troll_raid', 'Troll Raid', 4],
  ['wrath', "Dragon's Wrath", 2],
  ['barrel', 'Exploding Barrel', 6],
  ['giant', 'Giant', 5],
] as const;

const cards = DECK.map(([id, name, copies]) => ({
  id,
  name,
  effect: id,
  copies_2p: copies,
  copies_3p: copies,
  copies_4p: copies,
}));

export const lesson: Lesson = {
  players: 2,
  components: { format: 1, game: 'ascension', cards },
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
