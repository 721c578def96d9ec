import type { Lesson } from '$/table/types';

export const lesson: Lesson = { players: 2, seed: '1', opening: [], steps: [{ id: 'goal' }] };
