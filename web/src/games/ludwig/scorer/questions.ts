import { ask } from '$/api/client';
import type { ScoreAnswer } from '../schema';

export const GAME = 'ludwig';

export const scoreOf = (castle: object) => ask<ScoreAnswer>(GAME, 'score', castle);
