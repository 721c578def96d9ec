import { expect, test } from 'vitest';
import { accuracy, ledger, verdict, type Judged } from './summary';

function turn(move: number, chance: number, cost: number, usual = chance, random = 0.2): Judged {
  return { move, cost, random_cost: random, usual, played: { chance, moves: ['one'] } };
}

test('accuracy is the share of the stakes that was kept', () => {
  expect(accuracy([turn(0, 0.5, 0), turn(2, 0.5, 0)], 0.02)).toBe(1);
  expect(accuracy([turn(0, 0.5, 0.1), turn(2, 0.5, 0)], 0.02)).toBeCloseTo(0.75);
  expect(accuracy([turn(0, 0.5, 0.3)], 0.02)).toBe(0);
});

test('turns in a game that is already lost do not raise the accuracy', () => {
  const lost = [2, 4, 6].map((move) => turn(move, 0, 0, 0, 0));
  expect(accuracy([turn(0, 0.4, 0.1), ...lost], 0.02)).toBeCloseTo(0.5);
  expect(accuracy(lost, 0.02)).toBeNull();
  expect(accuracy([], 0.02)).toBeNull();
});

const near = (value: number) => expect.closeTo(value);
const game = (turns: Judged[][], chances = turns.map(() => 1 / turns.length)) => ({
  turns,
  points: [{ move: 0, chances }],
});
// The rival halves their odds, and then quarters them.
const GAME = game([
  [turn(0, 0.4, 0.15, 0.5), turn(2, 0.2, 0)],
  [turn(1, 0.6, 0.2, 0.75), turn(3, 0.5, 0.3, 0.8)],
]);

test('luck is what neither side chose', () => {
  const { swings, ...totals } = ledger(GAME, 0, 1)!;
  const rivals = 4 / 7 - 0.4 + (0.5 - 0.2);
  expect(totals).toEqual({
    start: 0.5,
    own: near(-0.1),
    rivals: near(rivals),
    luck: near(0.6 - rivals),
    end: 1,
  });
  expect(swings).toEqual([
    { move: 0, luck: near(0) },
    { move: 1, luck: near(0.2 - 4 / 7) },
    { move: 3, luck: near(0.5) },
  ]);
});

test('a rival who wrongly thinks the game open moves little', () => {
  const sure = game([[turn(0, 0.99, 0)], [turn(1, 0.6, 0, 0.3)]]);
  expect(ledger(sure, 0, 1)!.rivals).toBeCloseTo(-0.024, 3);
});

test('the choices of a rival who is out of the race move nothing', () => {
  const turns = [[turn(0, 0.5, 0)], [], [turn(1, 0.1, 0.2, 0.3)]];
  expect(ledger(game(turns, [0.5, 0.5, 0]), 0, 1)!.rivals).toBe(0);
  expect(ledger(game(turns, [0.5, 0, 0.5]), 0, 1)!.rivals).toBeGreaterThan(0.2);
});

test('an unfinished game is summed up to the last decision', () => {
  expect(ledger(GAME, 0, null)).toMatchObject({ rivals: near(4 / 7 - 0.4), end: 0.2 });
  expect(ledger(game([[], GAME.turns[1]]), 0, null)).toBeNull();
});

test('a solo game starts from its first expected score', () => {
  const solo = ledger(game([[turn(0, 78, 3, 80), turn(1, 70, 0, 65)]]), 0, 71);
  expect(solo).toMatchObject({ start: 80, own: 3, rivals: 0, luck: -12, end: 71 });
});

test('a try is judged by how much of the cost it wins back', () => {
  const chances = [0.7, 0.58, 0.5, 0.41, 0.3];
  expect(chances.map((chance) => verdict(turn(0, 0.4, 0.2), chance))).toEqual([
    'solved',
    'solved',
    'better',
    'same',
    'worse',
  ]);
});
