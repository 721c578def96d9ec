import { api, ApiError, explain } from '$/api/client';
import type { Created, Point } from '$/api/schema';
import { sitDown } from '$/api/session.svelte';
import type { ReviewedTurn, ReviewSlice, ValuedTurn } from '$/api/types';
import { go } from '$/browser/router.svelte';
import { settings } from '$/browser/settings.svelte';
import { pause } from '$/browser/timing';
import type { Replay } from '$/replay/replay.svelte';
import { isSolo, textsOf } from './turns';

export type Mistake = ReviewedTurn & { better: ValuedTurn; stop: number };

const MISTAKES_MARKED = 3;
/** A smaller cost would be shown as nothing. */
const LEAST_COST = { chance: 0.005, score: 0.5 };
/** Unreachable, rationed and busy: each passes if one waits. */
const PASSING = [0, 429, 503];
const PAUSES_MS = [1000, 2000, 4000, 8000];

/** One seat's review, which grows as its slices arrive, and the part of it that is on the board. */
export class Review {
  seat = $state(0);
  bot = $state('medium');
  points = $state.raw<Point[]>([]);
  /** The move from which the next slice starts; null once all are in. */
  next = $state<number | null>(0);
  error = $state<string | null>(null);
  opened = $state.raw<Mistake | null>(null);
  showsBetter = $state(true);
  #turns = $state.raw<ReviewedTurn[]>([]);
  #run = 0;

  constructor(readonly replay: Replay) {}

  get progress(): number {
    return this.next === null ? 1 : this.next / (this.replay.record.moves.length || 1);
  }

  /** The costliest turns, the worst first. A turn in several parts counts once, by its worst. */
  readonly mistakes = $derived.by(() => {
    const least = isSolo(this.replay.play) ? LEAST_COST.score : LEAST_COST.chance;
    return this.#turns
      .flatMap(({ better, ...turn }): Mistake[] =>
        better && turn.cost >= least
          ? [{ ...turn, better, stop: this.replay.stopOf(turn.move) }]
          : [],
      )
      .sort((a, b) => b.cost - a.cost)
      .filter((mistake, index, all) => all.findIndex(({ stop }) => stop === mistake.stop) === index)
      .slice(0, MISTAKES_MARKED);
  });

  begin(seat: number): void {
    this.seat = seat;
    this.points = [];
    this.#turns = [];
    this.next = 0;
    this.seek(this.replay.stop, seat);
    void this.resume();
  }

  async resume(): Promise<void> {
    const run = ++this.#run;
    const pauses = [...PAUSES_MS];
    this.error = null;
    while (this.next !== null && run === this.#run) {
      try {
        const body = { record: this.replay.record, seat: this.seat, from: this.next };
        const slice = await api<ReviewSlice>('/records/review', body);
        if (run !== this.#run) return;
        this.points = [...this.points, ...slice.points];
        this.#turns = [...this.#turns, ...slice.turns];
        this.next = slice.next;
        pauses.splice(0, pauses.length, ...PAUSES_MS);
      } catch (error) {
        if (run !== this.#run) return;
        const passes = error instanceof ApiError && PASSING.includes(error.status);
        if (!passes || !pauses.length) return void (this.error = explain(error));
        await pause(pauses.shift());
      }
    }
  }

  stop(): void {
    this.#run += 1;
  }

  seek(stop: number, seat = this.replay.seat): void {
    this.opened = null;
    void this.replay.show(stop, seat);
  }

  open(mistake: Mistake, better = true): void {
    this.opened = mistake;
    this.showsBetter = better;
    const moves = textsOf(better ? mistake.better : mistake.played);
    void this.replay.show(mistake.stop, this.seat, { from: mistake.move, moves });
  }

  /** Where practice would begin: just before the turn that is open, or at the position shown. */
  get practiceFrom(): number {
    return this.opened?.move ?? this.replay.stops[this.replay.stop];
  }

  async practise(): Promise<void> {
    const { record, play } = this.replay;
    if (play.busy) return;
    play.busy = true;
    try {
      const { seat, bot, practiceFrom: from } = this;
      const body = { record, seat, from, bot, name: settings.name };
      const table = await sitDown(() => api<Created>('/records/practice', body));
      go(`/t/${table.id}`);
    } catch (error) {
      play.notice = explain(error);
    } finally {
      play.busy = false;
    }
  }
}
