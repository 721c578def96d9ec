import type { Lesson } from '$/table/types';

const PRICES = [4000, 6000, 8000, 10000];
const pricing = (...rooms: string[]) =>
  rooms.map((room, index) => `price ${room} ${PRICES[index]}`);

export const lesson: Lesson = {
  players: 2,
  seed: '1886',
  opening: [],
  steps: [
    { id: 'goal' },
    { id: 'bonus', moves: ['return size_400'], replies: [['return size_250']] },
    { id: 'cards' },
    {
      id: 'price',
      moves: pricing('Dining Room', 'Pumpkin Garden', 'Grand Bedchamber', 'Pink Cabinet'),
      replies: [['buy Pumpkin Garden', 'place 3,0,0']],
    },
    {
      id: 'build',
      moves: ['buy Dining Room', 'place -1,3,1'],
      replies: [pricing('Gallery of Mirrors', 'Pink Cabinet', 'Dungeon', 'Grand Bedchamber')],
    },
    { id: 'join', moves: ['buy Pink Cabinet', 'place -1,7,0'] },
    { id: 'complete', moves: ['bank'], replies: [['buy Gallery of Mirrors', 'place -5,3,0']] },
    {
      id: 'builder',
      moves: pricing('Great Hall', '9 Pin Alley', 'Dungeon', 'Grand Bedchamber'),
      replies: [['buy Great Hall', 'place -10,5,0']],
    },
    { id: 'adjacent', moves: ['buy 9 Pin Alley', 'place 3,1,0'] },
    { id: 'favors' },
    { id: 'end' },
  ],
};
