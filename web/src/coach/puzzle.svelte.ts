import { api } from '$/api/client';
import type { ReviewedTurn, ValuedTurn } from '$/api/types';
import type { Replay } from '$/replay/replay.svelte';
import type { UnsentTurn } from '$/table/play.svelte';
import { verdict, type Verdict } from './summary';
import { textsOf } from './turns';

export type Mistake = ReviewedTurn & { better: ValuedTurn };
export type Alternative = 'played' | 'attempt' | 'better';

/** A puzzle, in the form that is kept over a reload. */
export interface KeptPuzzle {
  mistake: Mistake;
  attempt?: ValuedTurn | null;
  answered?: boolean;
  shown?: Alternative | null;
  unsent?: UnsentTurn;
}

/** A costly turn, to be tried again before the coach's own is shown. */
export class Puzzle {
  readonly mistake: Mistake;
  /** The latest try. */
  attempt = $state.raw<ValuedTurn | null>(null);
  answered = $state(false);
  /** The turn that is on the board; null while the board is the player's. */
  shown = $state<Alternative | null>(null);
  #closed = false;

  constructor(
    private readonly replay: Replay,
    private readonly seat: number,
    { mistake, attempt = null, answered = false, shown = null, unsent }: KeptPuzzle,
  ) {
    this.mistake = mistake;
    this.attempt = attempt;
    this.answered = answered;
    void this.show(shown, unsent);
  }

  get kept(): KeptPuzzle {
    const { mistake, attempt, answered, shown } = this;
    return { mistake, attempt, answered, shown, unsent: this.replay.play.unsent };
  }

  /** What may be compared so far. */
  get alternatives(): (ValuedTurn & { kind: Alternative })[] {
    const { played, better } = this.mistake;
    const turns = { played, attempt: this.attempt, better: this.answered ? better : null };
    return Object.entries(turns).flatMap(([kind, turn]) =>
      turn ? [{ ...turn, kind: kind as Alternative }] : [],
    );
  }

  get verdict(): Verdict | null {
    return this.attempt && verdict(this.mistake, this.attempt.chance);
  }

  show(shown: Alternative | null, unsent?: UnsentTurn): Promise<void> {
    const { replay, seat } = this;
    const from = this.mistake.move;
    const turn = this.alternatives.find(({ kind }) => kind === shown);
    const onturn = (moves: string[]) => this.#judge(moves);
    this.shown = shown;
    const line = turn ? { from, moves: textsOf(turn) } : { from, moves: [], onturn, unsent };
    return replay.show(replay.stopOf(from), seat, line);
  }

  answer(): void {
    this.answered = true;
    void this.show('better');
  }

  close(): void {
    this.#closed = true;
  }

  async #judge(moves: string[]): Promise<void> {
    const body = { record: this.replay.record, from: this.mistake.move, moves };
    const { played } = await api<ReviewedTurn>('/records/attempt', body);
    // Meanwhile the player may have left, or asked for the answer.
    if (this.#closed || this.shown) return;
    this.attempt = played;
    this.answered ||= this.verdict === 'solved';
    await this.show('attempt');
  }
}
