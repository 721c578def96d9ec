import type { Lesson } from '$/table/game-module';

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
    { id: 'goal', claims: { view: { castle_height: 4 } } },
    {
      id: 'tower',
      moves: ['play tower'],
      replies: [['play tower']],
      claims: {
        brings: [
          { kind: 'build', seat: 0, card: 'tower' },
          { kind: 'draw', seat: 0 },
        ],
      },
    },
    {
      id: 'barricade',
      moves: ['play barricade castle 0'],
      replies: [['play tower']],
      claims: { brings: [{ kind: 'barricade', seat: 0, target: 'tower' }] },
    },
    {
      id: 'blessing',
      moves: ['play blessing'],
      replies: [['play wizard']],
      claims: {
        happened: [{ kind: 'build', seat: 1, height: 2 }],
        view: { players: [{ height: 1 }] },
        brings: [{ kind: 'build', seat: 0, card: 'blessing', height: 3 }],
      },
    },
    {
      id: 'barrel',
      moves: ['play barrel 1 castle 1'],
      claims: {
        brings: [
          { kind: 'action', card: 'barrel', copies: 2 },
          { kind: 'hit', target: 'tower', absorbed_by: 'wizard' },
        ],
      },
    },
    {
      id: 'second_hit',
      moves: ['aim 1 castle 1'],
      replies: [['play granary']],
      claims: {
        happened: [{ kind: 'hit', lost: 'wizard' }],
        brings: [{ kind: 'hit', lost: 'tower' }],
      },
    },
    {
      id: 'thief',
      moves: ['play thief 1'],
      claims: { brings: [{ kind: 'steal', count: 2 }] },
    },
    {
      id: 'discard',
      moves: ['discard granary'],
      replies: [['play granary']],
      claims: {
        happened: [
          { kind: 'steal', cards: ['watchtower', 'wizard'] },
          { kind: 'draw', seat: 0, cards: ['roof'] },
        ],
        view: { hand_limit: 6, excess: 1 },
        brings: [{ kind: 'discard', card: 'granary' }],
      },
    },
    { id: 'pairs', claims: { happened: [{ kind: 'draw', seat: 1, count: 2 }] } },
    {
      id: 'top',
      moves: ['play tower'],
      replies: [['play granary']],
      claims: { brings: [{ kind: 'build', seat: 0, height: 4 }] },
    },
    {
      id: 'roof',
      moves: ['play roof'],
      claims: { view: { players: [{ height: 4 }] }, brings: [{ kind: 'end', winners: [0] }] },
    },
  ],
};
