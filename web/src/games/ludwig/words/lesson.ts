import type { Lesson } from '$/table/game-module';

const PRICES = [4000, 6000, 8000, 10000];
const pricing = (...rooms: string[]) =>
  rooms.map((room, index) => `price ${room} ${PRICES[index]}`);

const mine = (kind: string, more: object) => ({ kind, seat: 0, ...more });

export const lesson: Lesson = {
  players: 2,
  seed: '1886',
  opening: [],
  steps: [
    { id: 'goal' },
    {
      id: 'bonus',
      moves: ['return size_400'],
      replies: [['return size_250']],
      claims: {
        view: { seats: [{ bonus_cards: 3, hand: [{ id: 'size_400' }] }] },
        brings: [mine('return', { card: 'size_400' })],
      },
    },
    {
      id: 'cards',
      claims: {
        view: { market: [{ room: 'Dining Room' }] },
        components: {
          rooms: [
            {
              name: 'Dining Room',
              type: 'food',
              points: 1,
              effect: 'connection',
              effect_points: 3,
              effect_types: ['living'],
            },
          ],
        },
      },
    },
    {
      id: 'price',
      moves: pricing('Dining Room', 'Pumpkin Garden', 'Grand Bedchamber', 'Pink Cabinet'),
      replies: [['buy Pumpkin Garden', 'place 3,0,0']],
      claims: {
        view: {
          master_builder: 0,
          market: [
            { room: 'Dining Room', price: 8000 },
            { room: 'Grand Bedchamber', price: 4000 },
          ],
        },
        brings: [
          mine('price', { room: 'Dining Room', price: 4000 }),
          mine('price', { room: 'Grand Bedchamber', price: 8000 }),
        ],
      },
    },
    {
      id: 'build',
      moves: ['buy Dining Room', 'place -1,3,1'],
      replies: [pricing('Gallery of Mirrors', 'Pink Cabinet', 'Dungeon', 'Grand Bedchamber')],
      claims: {
        happened: [{ kind: 'buy', seat: 1, paid_to: 0 }],
        // The Foyer's cells end at y = 2.
        brings: [mine('place', { tile: 'Dining Room', y: 3, points: 1 })],
      },
    },
    {
      id: 'join',
      moves: ['buy Pink Cabinet', 'place -1,7,0'],
      claims: {
        brings: [
          mine('place', {
            tile: 'Pink Cabinet',
            gains: [
              { reason: 'tile', points: 5 },
              { reason: 'connection', index: 1, points: 3 },
            ],
          }),
        ],
      },
    },
    {
      id: 'complete',
      moves: ['bank'],
      replies: [['buy Gallery of Mirrors', 'place -5,3,0']],
      claims: {
        happened: [mine('complete', { tile: 'Dining Room', type: 'food' }), mine('extra_turn', {})],
        brings: [mine('bank', {})],
      },
    },
    {
      id: 'builder',
      moves: pricing('Great Hall', '9 Pin Alley', 'Dungeon', 'Grand Bedchamber'),
      replies: [['buy Great Hall', 'place -10,5,0']],
      claims: {
        happened: [{ kind: 'coins', money: 1000 }],
        view: {
          master_builder: 0,
          market: [
            { room: 'Great Hall', price: 4000 },
            { room: '9 Pin Alley', price: 6000 },
            { room: 'Dungeon', price: 8000 },
            { room: 'Grand Bedchamber', price: 10000 },
          ],
        },
      },
    },
    {
      id: 'adjacent',
      moves: ['buy 9 Pin Alley', 'place 3,1,0'],
      claims: { brings: [mine('place', { tile: '9 Pin Alley', points: 5 })] },
    },
    {
      id: 'favors',
      claims: {
        view: {
          favors: [{ id: 'activity_tiles', counts: [1, 0], points: [8, 0] }],
          seats: [{ hand: [], parts: { favors: 8 } }],
        },
      },
    },
    { id: 'end' },
  ],
};
