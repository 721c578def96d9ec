import { api, explain } from '$/api/client';
import type { Created } from '$/api/schema';
import { sitDown } from '$/api/session.svelte';
import type { ReviewedTurn } from '$/api/types';
import { go } from '$/browser/router.svelte';
import { settings } from '$/browser/settings.svelte';
import { storedInTab, storeInTab } from '$/browser/storage';
import type { Replay } from '$/replay/replay.svelte';
import { Findings } from './findings.svelte';
import { Puzzle, type KeptPuzzle, type Mistake } from './puzzle.svelte';
import { accuracy, ledger } from './summary';
import { isSolo } from './turns';

/** Where the reader was, in the form that is kept over a reload. */
interface Place {
  stop: number;
  seat: number | null;
  puzzle: KeptPuzzle | null;
}

const MISTAKES_MARKED = 3;
/** A smaller cost may be the search's noise. */
const LEAST_COST = { chance: 0.02, score: 1 };
/** An accuracy needs so many least costs at stake. */
const LEAST_STAKES = 5;

const placeKey = (table: string) => `review.${table}`;

export const forgetPlace = (table: string) => storeInTab(placeKey(table), {});

/** A game's review, told for the seat whose eyes the replay has, and the puzzle on the board. */
export class Review {
  readonly findings: Findings;
  bot = $state('medium');
  puzzle = $state.raw<Puzzle | null>(null);
  readonly #ownSeat: number;

  /** `table` is the table's id, or empty for a record's file. */
  constructor(
    readonly replay: Replay,
    private readonly table: string,
  ) {
    this.#ownSeat = replay.seat ?? 0;
    this.findings = new Findings(replay.record, () => this.seat);
    const start: Place = { stop: 0, seat: replay.seat, puzzle: null };
    const { stop, seat, puzzle } = storedInTab(placeKey(table), start);
    if (puzzle && seat !== null) this.puzzle = new Puzzle(replay, seat, puzzle);
    else this.seek(stop, seat);
  }

  get seat(): number {
    return this.replay.seat ?? this.#ownSeat;
  }

  get leastCost(): number {
    return isSolo(this.replay.play) ? LEAST_COST.score : LEAST_COST.chance;
  }

  /** Where the chance is slim, so is the noise, and a smaller cost counts if it is much of it. */
  isCostly({ cost, played, better }: ReviewedTurn): boolean {
    const inProportion = Math.max(played.chance / 2, this.leastCost / 2);
    return better !== null && cost >= Math.min(this.leastCost, inProportion);
  }

  /** The costliest turns, the worst first. A turn in several parts counts once, by its worst. */
  readonly mistakes = $derived.by(() => {
    const worst: Mistake[] = [];
    const stop = ({ move }: Mistake) => this.replay.stopOf(move);
    const costly = this.findings.turns[this.seat].filter((turn) => this.isCostly(turn));
    for (const turn of costly.sort((a, b) => b.cost - a.cost) as Mistake[]) {
      if (worst.length === MISTAKES_MARKED) break;
      if (worst.every((each) => stop(each) !== stop(turn))) worst.push(turn);
    }
    return worst;
  });

  /** The seat's share of the win, or its score, once the game is known to be over. */
  get result(): number | null {
    const { points } = this.findings;
    const last = points.at(-1);
    const reached = this.replay.isOver && last?.move === this.replay.record.moves.length;
    return reached ? last.chances[this.seat] : null;
  }

  readonly ledger = $derived.by(() =>
    this.findings.finished ? ledger(this.findings, this.seat, this.result) : null,
  );

  /** Undefined until all of the seat's turns are judged. */
  accuracy(seat: number): number | null | undefined {
    const { next, turns } = this.findings;
    return next[seat] === null ? accuracy(turns[seat], LEAST_STAKES * this.leastCost) : undefined;
  }

  seek(stop: number, seat = this.replay.seat): void {
    this.puzzle?.close();
    this.puzzle = null;
    void this.replay.show(stop, seat);
  }

  open(mistake: Mistake): void {
    if (this.puzzle?.mistake.move === mistake.move) return;
    this.puzzle?.close();
    this.puzzle = new Puzzle(this.replay, this.seat, { mistake });
  }

  keepPlace(): void {
    const { stop, seat, loading } = this.replay;
    const place: Place = { stop, seat, puzzle: this.puzzle?.kept ?? null };
    // Until then the board holds another position's half-made turn, or none.
    if (!loading) storeInTab(placeKey(this.table), place);
  }

  /** How many moves were made before the puzzle, or else before the position shown. */
  get move(): number {
    return this.puzzle?.mistake.move ?? this.replay.stops[this.replay.stop];
  }

  /** The seat whose eyes these are. A spectator takes over from whoever is to move. */
  get practiceSeat(): number {
    return this.replay.seat ?? this.replay.play.toMove ?? this.seat;
  }

  async practise(): Promise<void> {
    const { record, play } = this.replay;
    if (play.busy) return;
    play.busy = true;
    try {
      const { practiceSeat: seat, bot, move: from } = this;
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
