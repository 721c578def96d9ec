import { explain } from '$/api/client';
import type { Hint, Snapshot, ValuedTurn } from '$/api/types';
import type { Play } from '$/table/play.svelte';
import { textsOf } from './turns';

interface Advice {
  settled: Snapshot;
  /** The player's own start to the turn, from which each hint goes on. */
  start: string[];
  turns: ValuedTurn[];
}

const begins = (moves: string[], start: string[]) => start.every((x, i) => x === moves[i]);

/** The hints for the decision in hand. They lapse when the game, or the start of the turn, changes. */
export class Hints {
  thinking = $state(false);
  #advice = $state.raw<Advice | null>(null);
  #open = $state(false);

  constructor(
    readonly play: Play,
    private readonly request: (moves: string[]) => Promise<Hint>,
  ) {}

  get turns(): ValuedTurn[] {
    return (this.#open && this.#current?.turns) || [];
  }

  /** Which hint is on the board, or -1. */
  get shown(): number {
    const { start, turns } = this.#current ?? { start: [], turns: [] };
    const drafted = this.play.draft.slice(start.length).join('\n');
    return turns.findIndex((turn) => textsOf(turn).join('\n') === drafted);
  }

  async ask(): Promise<void> {
    const { play } = this;
    if (this.thinking || !play.myTurn) return;
    if (this.shown >= 0) return void (this.#open = true);
    const { settled, draft, openDraft: start } = play;
    this.thinking = true;
    try {
      const { turns } = await this.request(start);
      this.#advice = { settled, start, turns };
      this.#open = true;
      // Whatever the player has tried in the meantime is left alone.
      if (play.draft.join('\n') === draft.join('\n')) await this.show(0);
    } catch (error) {
      if (play.settled === settled) play.notice = explain(error, play.source.game);
    } finally {
      this.thinking = false;
    }
  }

  async show(index: number): Promise<void> {
    const advice = this.#current;
    if (advice) await this.play.propose(advice.start.length, advice.turns[index].moves);
  }

  close(): void {
    this.#open = false;
  }

  get #current(): Advice | null {
    const { settled, draft, myTurn } = this.play;
    const advice = this.#advice;
    return myTurn && advice?.settled === settled && begins(draft, advice.start) ? advice : null;
  }
}
