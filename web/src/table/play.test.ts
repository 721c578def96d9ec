import { beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '$/api/client';
import type { Snapshot } from '$/api/types';
import { settings } from '$/browser/settings.svelte';
import { Play, type GameSource } from './play.svelte';

vi.mock('$/browser/settings.svelte', () => ({ settings: {} }));
vi.mock('$/i18n/index.svelte', () => ({
  t: (key: string) => key,
  has: (key: string) => key === 'error.unavailable',
}));

/** A game in which "step" goes on, "end" passes the turn, and "draw" and "peep" reveal. */
function after(moves: string[]): Snapshot {
  const ended = moves.includes('end');
  const texts = ended ? [] : ['step', 'end', 'draw', 'peep'];
  return {
    seat: 0,
    to_move: ended ? 1 : 0,
    view: moves,
    choices: texts.map((text, index) => ({ kind: text, text, reveals: index > 1 })),
    obstacles: [],
    outcome: null,
    events: moves.map((kind) => ({ kind })),
  };
}

function table(script?: string[]) {
  const source = {
    ...{ game: 'toy', options: {}, components: {}, players: [], script },
    module: { reasons: ({ moves }) => moves.map(({ kind }) => `Will ${kind}.`) },
    preview: vi.fn(async (moves: string[]) => after(moves)),
    send: vi.fn(async (moves: string[]): Promise<void> => play.show(after(moves))),
  } satisfies GameSource;
  const play: Play = new Play(source, after([]));
  return { play, ...source };
}

beforeEach(() => void (settings.confirm = true));

test('a turn is previewed, taken back step by step, and sent only when confirmed', async () => {
  const { play, send } = table();
  await play.choose('step');
  await play.choose('end');
  expect([play.view, play.needsConfirming, play.myTurn]).toEqual([['step', 'end'], true, true]);
  play.back();
  expect([play.view, play.needsConfirming, play.fresh]).toEqual([['step'], false, []]);
  await play.confirm();
  expect(send).not.toHaveBeenCalled();
  await play.choose('end');
  await play.confirm();
  expect(send).toHaveBeenCalledExactlyOnceWith(['step', 'end']);
  expect([play.draft, play.myTurn]).toEqual([[], false]);
});

test('a move that reveals is never previewed; another replaces it, and a repeat sends it', async () => {
  const { play, preview, send } = table();
  await play.choose(['step', 'draw']);
  play.back();
  await play.choose('draw');
  await play.choose('peep');
  expect([play.pending?.text, play.view]).toEqual(['peep', []]);
  await play.choose('peep');
  expect(preview).toHaveBeenCalledExactlyOnceWith(['step']);
  expect(send).toHaveBeenCalledExactlyOnceWith(['peep']);
});

test('with confirming switched off, a finished turn is sent at once', async () => {
  settings.confirm = false;
  const { play, send } = table();
  await play.choose('step');
  await play.choose('draw');
  expect(send).toHaveBeenCalledExactlyOnceWith(['step', 'draw']);
});

test('a turn that could not be sent is kept, with the reason', async () => {
  const { play, send } = table();
  send.mockRejectedValueOnce(new ApiError(503, { error: 'unavailable', message: 'disk full' }));
  await play.choose('draw', { confirmed: true });
  expect([play.notice, play.draft, play.busy]).toEqual(['error.unavailable', ['draw'], false]);
});

test('a preview that comes back after the table has moved on is dropped', async () => {
  const { play } = table();
  const choosing = play.choose('step');
  play.show(after(['end']));
  expect([await choosing, play.view, play.draft]).toEqual([false, ['end'], []]);
});

test('a tutorial takes only its own moves', async () => {
  const { play, send } = table(['step']);
  expect([await play.choose('end'), play.notice]).toEqual([false, 'lesson.follow']);
  await play.choose('step');
  expect(send).toHaveBeenCalledExactlyOnceWith(['step']);
});

test('a proposed turn replaces the rest of the draft, and is never sent unasked', async () => {
  settings.confirm = false;
  const { play, send } = table();
  const [step, end, draw] = play.choices;
  await play.choose('step');
  await play.propose(1, [step, draw]);
  expect([play.view, play.pending]).toEqual([['step', 'step'], draw]);
  await play.propose(1, [end]);
  expect([play.draft, play.openDraft]).toEqual([['step', 'end'], ['step']]);
  expect(send).not.toHaveBeenCalled();
  await play.confirm();
  expect(send).toHaveBeenCalledExactlyOnceWith(['step', 'end']);
});

test('a hint puts down what the table holds, and Confirm names all of it', async () => {
  const { play } = table();
  const [step, , draw] = play.choices;
  play.putDown = vi.fn();
  await play.propose(0, [step, draw]);
  expect(play.putDown).toHaveBeenCalledOnce();
  expect(play.lastStep).toBe('Will step. Will draw.');
  await play.choose('peep');
  expect(play.lastStep).toBe('Will peep.');
});

test('a resumed turn is as it was left, step by step, and is not sent', async () => {
  const left = table().play;
  await left.choose(['step', 'step']);
  await left.choose('draw');
  left.held = { swaps: 2 };
  settings.confirm = false;
  const { play, send } = table();
  await play.resume(JSON.parse(JSON.stringify(left.unsent)));
  expect([play.draft, play.pending?.text, play.held]).toEqual([left.draft, 'draw', { swaps: 2 }]);
  play.back();
  expect(play.view).toEqual(['step', 'step']);
  expect(send).not.toHaveBeenCalled();
  play.show(after([]));
  expect(play.unsent).toEqual({ steps: [], held: null });
});
