import type { Lesson } from '$/table/game-module';

const RESIDENCE = { building: 'residence', family: 'cloth' };

export const lesson: Lesson = {
  players: 2,
  options: { rules: 'returning' },
  seed: '76',
  opening: [],
  steps: [
    { id: 'goal' },
    {
      id: 'build',
      moves: ['card cloth residence', 'turn 90', 'lay f5'],
      claims: { brings: [{ kind: 'build', ...RESIDENCE }] },
    },
    {
      id: 'draw',
      moves: ['take spice tavern', 'end'],
      replies: [['card silversmiths residence', 'turn 0', 'lay h8', 'draw', 'end']],
      claims: { view: { phase: 'draw' }, brings: [{ kind: 'take', seat: 0 }] },
    },
    {
      id: 'needs',
      claims: {
        view: {
          buildings: [
            {
              ...RESIDENCE,
              needs: [
                [5, 3],
                [4, 4],
                [4, 5],
                [5, 6],
              ],
            },
          ],
        },
      },
    },
    {
      id: 'workers',
      moves: ['worker f4', 'worker e5'],
      claims: { brings: [{ owner: 0 }, { owner: 0 }] },
    },
    {
      id: 'surround',
      moves: ['worker e6', 'neutral f7', 'end'],
      replies: [['worker g8', 'worker h9', 'worker i9', 'done', 'end']],
      claims: {
        view: { neutrals_allowed: 1, players: [{ screen: { workers: 1 } }] },
        brings: [{ owner: 0 }, { owner: null }, { kind: 'surround', ...RESIDENCE }],
      },
    },
    {
      id: 'finish',
      moves: ['card spice tavern', 'turn 0', 'lay j8', 'draw'],
      claims: {
        happened: [{ kind: 'deploy', seat: 1 }],
        view: { waiting: [{ ...RESIDENCE, finisher_seals: 1 }] },
        brings: [
          { kind: 'build', building: 'tavern', family: 'spice' },
          { kind: 'finish', ...RESIDENCE },
          { kind: 'finish', family: 'silversmiths' },
        ],
      },
    },
    {
      id: 'castle',
      moves: ['castle cloth g5'],
      claims: {
        happened: [{ kind: 'lift' }, { kind: 'finish', family: 'silversmiths', seals: [0, 3] }],
        view: { castle: { pieces_due: 2 }, players: [{ screen: { seals: { cloth: 4 } } }] },
        brings: [{ kind: 'castle', prices: { cloth: 1 } }],
      },
    },
    {
      id: 'price',
      moves: ['castle cloth h5'],
      claims: {
        view: { prices: { cloth: 1 }, players: [{ screen: { seals: { cloth: 4 } } }] },
        brings: [{ kind: 'castle', prices: { cloth: 2, silversmiths: 0 } }],
      },
    },
    {
      id: 'sell',
      moves: ['banner', 'sell 4 cloth'],
      claims: {
        view: { players: [{ banners: 4, screen: { seals_worth: 8 } }] },
        brings: [{ kind: 'sell', family: 'cloth', count: 4, gold: 8 }],
      },
    },
    { id: 'end', claims: { view: { ending: 'second_floor' } } },
  ],
};
