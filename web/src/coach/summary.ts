// What the judged turns of a whole game add up to. In solo, every chance is an expected score.

import type { Point } from '$/api/schema';
import type { ReviewedTurn } from '$/api/types';

export type Judged = Pick<ReviewedTurn, 'move' | 'cost' | 'random_cost' | 'usual'> & {
  played: { chance: number; moves: unknown[] };
};

/** What changed between two of a seat's decisions that nobody's choice explains. */
export interface Swing {
  /** The moves made when the earlier decision was over. */
  move: number;
  luck: number;
}

/**
 * How a seat came from `start` to `end`. Choices count against the usual turn, which the chances
 * expect. Against the best turn, whoever was behind would seem lucky.
 */
export interface Ledger {
  start: number;
  own: number;
  rivals: number;
  luck: number;
  end: number;
  swings: Swing[];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The mover's chance as the turn began, had they then played their best. */
export const chanceBefore = ({ played, cost }: Judged) => played.chance + cost;

/** 1 for the coach's own play and 0 for random play; null if less than `least` was at stake. */
export function accuracy(turns: Judged[], least: number): number | null {
  const stakes = sum(turns.map(({ random_cost }) => random_cost));
  return stakes < least ? null : Math.max(0, 1 - sum(turns.map(({ cost }) => cost)) / stakes);
}

function odds(chance: number): number {
  // Nearer to certainty, a ratio of odds is mostly noise.
  const bounded = Math.min(Math.max(chance, 0.1), 0.9);
  return bounded / (1 - bounded);
}

/**
 * A seat's chance after a rival's choice. The rival knew other secrets, and may have thought a
 * decided game open, so what carries over is the factor by which their odds changed.
 * `share` is that rival's part of all the rivals' chances.
 */
function afterRival(chance: number, { played, usual }: Judged, share: number): number {
  return chance / (1 + (1 - chance) * share * (odds(played.chance) / odds(usual) - 1));
}

/** `turns` holds every seat's. Without a `result`, the ledger ends with the seat's last decision. */
export function ledger(
  { turns, points }: { turns: Judged[][]; points: Point[] },
  seat: number,
  result: number | null,
): Ledger | null {
  const own = turns[seat];
  if (!own.length) return null;
  const theirs = turns
    .flatMap((each, rival) => (rival === seat ? [] : each.map((turn) => ({ ...turn, rival }))))
    .sort((a, b) => a.move - b.move);
  const start = turns.length > 1 ? 1 / turns.length : own[0].usual;
  const found: Ledger = { start, own: 0, rivals: 0, luck: 0, end: start, swings: [] };
  let made = 0;

  function shareOf(rival: number, move: number): number {
    const { chances } = points.findLast((point) => point.move <= move)!;
    const all = sum(chances.filter((_, each) => each !== seat));
    return all ? chances[rival] / all : 1 / (turns.length - 1);
  }

  function reach(move: number, chance: number) {
    const explained = theirs
      .filter((turn) => turn.move >= made && turn.move < move)
      .reduce((now, turn) => afterRival(now, turn, shareOf(turn.rival, turn.move)), found.end);
    found.swings.push({ move: made, luck: chance - explained });
    found.rivals += explained - found.end;
    found.luck += chance - explained;
    found.end = chance;
  }

  for (const turn of own) {
    reach(turn.move, turn.usual);
    found.own += turn.played.chance - turn.usual;
    found.end = turn.played.chance;
    made = turn.move + turn.played.moves.length;
  }
  if (result !== null) reach(Infinity, result);
  return found;
}

export type Verdict = 'solved' | 'better' | 'same' | 'worse';

/** By the share of the played turn's cost that another turn wins back. */
export function verdict({ played, cost }: Judged, chance: number): Verdict {
  const share = (chance - played.chance) / cost;
  return share >= 0.8 ? 'solved' : share >= 0.2 ? 'better' : share > -0.2 ? 'same' : 'worse';
}
