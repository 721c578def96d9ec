import { api, ApiError, explain } from '$/api/client';
import type { Point, Record as GameRecord } from '$/api/schema';
import type { ReviewedTurn, ReviewSlice } from '$/api/types';
import { pause } from '$/browser/timing';

/** Unreachable, rationed and busy: each passes if one waits. */
const PASSING = [0, 429, 503];
const PAUSES_MS = [1000, 2000, 4000, 8000];

/** Every seat's judged turns, which grow as their slices arrive. */
export class Findings {
  /** Everyone's chances with all secrets known. */
  points = $state.raw<Point[]>([]);
  turns = $state.raw<ReviewedTurn[][]>([]);
  /** For each seat, the move from which its next slice starts; null once all are in. */
  next = $state.raw<(number | null)[]>([]);
  error = $state<string | null>(null);
  #run = 0;

  constructor(
    private readonly record: GameRecord,
    /** The seat whose slices come first. */
    private readonly urgent: () => number,
  ) {
    this.turns = Array.from({ length: record.players }, () => []);
    this.next = this.turns.map(() => 0);
  }

  get finished(): boolean {
    return this.next.every((next) => next === null);
  }

  get progress(): number {
    const length = this.record.moves.length || 1;
    const done = this.next.reduce((sum: number, next) => sum + (next ?? length), 0);
    return done / length / this.next.length;
  }

  async resume(): Promise<void> {
    const run = ++this.#run;
    let failures = 0;
    this.error = null;
    while (!this.finished && run === this.#run) {
      const seat = [this.urgent(), ...this.next.keys()].find((each) => this.next[each] !== null)!;
      try {
        const body = { record: this.record, seat, from: this.next[seat] };
        const slice = await api<ReviewSlice>('/records/review', body);
        if (run !== this.#run) return;
        this.#add(seat, slice);
        failures = 0;
      } catch (error) {
        if (run !== this.#run) return;
        const passes = error instanceof ApiError && PASSING.includes(error.status);
        if (!passes || failures === PAUSES_MS.length) return void (this.error = explain(error));
        await pause(PAUSES_MS[failures++]);
      }
    }
  }

  stop(): void {
    this.#run += 1;
  }

  #add(seat: number, { points, turns, next }: ReviewSlice): void {
    // Each seat's slices bring the same points.
    const reached = this.points.at(-1)?.move ?? -1;
    this.points = [...this.points, ...points.filter(({ move }) => move > reached)];
    this.turns = this.turns.with(seat, [...this.turns[seat], ...turns]);
    this.next = this.next.with(seat, next);
  }
}
