import { ask } from '$/api/client';
import type { Built, Held } from '../types';

export const GAME = 'ludwig';

/** The `score` question's answer. An illegal castle has no totals, and `castle` stops short. */
export interface Score {
  castle: { tiles: Built[] };
  total?: number;
  square_feet?: number;
  bonus_cards?: Held[];
  bonus_points?: number;
  money_points?: number;
  illegal?: string;
  tile?: number;
}

export const scoreOf = (castle: object) => ask<Score>(GAME, 'score', castle);
