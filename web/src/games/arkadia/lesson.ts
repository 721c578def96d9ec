import type { Lesson } from '$/table/types';

export const lesson: Lesson = {
  players: 2,
  options: { rules: 'returning', rules_version: 1 },
  seed: '76',
  opening: [],
  steps: [
    { id: 'goal' },
    { id: 'build', moves: ['card cloth residence', 'turn 90', 'lay f5'] },
    {
      id: 'draw',
      moves: ['take spice tavern', 'end'],
      replies: [['card silversmiths residence', 'turn 0', 'lay h8', 'draw', 'end']],
    },
    { id: 'needs' },
    { id: 'workers', moves: ['worker f4', 'worker e5'] },
    { id: 'finish', moves: ['worker e6', 'neutral f7'] },
    {
      id: 'castle',
      moves: ['castle cloth g5', 'end'],
      replies: [['worker g8', 'worker h9', 'done', 'end']],
    },
    { id: 'share', moves: ['worker i9', 'worker j8'] },
    { id: 'price', moves: ['castle cloth h5'] },
    { id: 'sell', moves: ['banner', 'sell 4 cloth', 'end'] },
    { id: 'end' },
  ],
};
