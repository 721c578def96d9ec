import type { Component } from 'svelte';
import { explain } from '$/api/client';
import type { Choice, DataTypes, DescribedTurn, Options, Snapshot } from '$/api/types';
import { settings } from '$/browser/settings.svelte';
import { t } from '$/i18n/index.svelte';

export interface Player {
  name: string;
  bot: boolean;
  away: boolean;
}

export interface Action {
  label: string;
  primary?: boolean;
  /** Stands for the label where there is little room. */
  icon?: Component;
  /** What the prompt says while this is the thing to do. */
  prompt?: string;
  run: () => void;
}

/** A half-made turn, in the form that is kept over a reload. */
export interface UnsentTurn {
  steps: string[][];
  held: unknown;
}

/** Where moves go: to a live table, a tutorial, or nowhere. */
export interface GameSource<S extends DataTypes = DataTypes> {
  game: string;
  options: Options;
  readonly rulesVersion?: number;
  components: S['components'];
  readonly module: { reasons(turn: DescribedTurn<S>, play: Play<S>): string[] };
  readonly players: Player[];
  /** What the prompt offers between turns, such as undoing or handing the device over. */
  readonly actions?: Action[];
  /** In a tutorial, the only moves that may come next. */
  readonly script?: string[];
  /** Set where the game can be looked at but not played. */
  readonly locked?: boolean;
  preview(moves: string[]): Promise<Snapshot<S>>;
  /** Makes the moves, and shows the result through `Play.show`. */
  send(moves: string[]): Promise<void>;
}

/** One thing that the player did. A move that reveals cannot be previewed, so it has no `after`. */
interface Step<S extends DataTypes> {
  moves: string[];
  /** What Confirm names: its last move, or all of a hint. */
  choices: Choice<S>[];
  after: Snapshot<S> | null;
}

const same = (a: string[], b: string[]) => a.length === b.length && a.every((x, i) => x === b[i]);

/** All that a game's table reads and does: the position, and the turn being put together. */
export class Play<S extends DataTypes = DataTypes> {
  /** The events that the last change brought, to animate. Empty after a reload or a step back. */
  fresh = $state.raw<S['event'][]>([]);
  /** The event that the player is pointing at in the log, for the board to mark. */
  spotlight = $state.raw<S['event'] | null>(null);
  /** Why the last thing tried could not be done. */
  notice = $state<string | null>(null);
  busy = $state(false);
  /** Any JSON of the table's own that belongs to the half-made turn, and is kept and lapses with it. */
  held = $state.raw<unknown>(null);
  /** How many turns have been proposed. */
  proposals = $state(0);
  /** Whether what is on show came by itself, as a rival's move or a hint does. */
  unasked = false;
  /** Puts down whatever the table holds that is not yet a move. The prompt sets it. */
  putDown = () => {};

  readonly source: GameSource<S>;
  #settled: Snapshot<S>;
  #steps = $state.raw<Step<S>[]>([]);
  #now: Snapshot<S>;

  constructor(source: GameSource<S>, snapshot: Snapshot<S>) {
    this.source = source;
    this.#settled = $state.raw(snapshot);
    this.#now = $state.raw(snapshot);
  }

  /** The position, with the unsent part of the turn already made. */
  get view(): S['view'] {
    return this.#now.view;
  }

  get events(): S['event'][] {
    return this.#now.events;
  }

  get choices(): Choice<S>[] {
    return this.source.locked ? [] : this.#now.choices;
  }

  get obstacles() {
    return this.source.locked ? [] : this.#now.obstacles;
  }

  /** The position as the server has it. */
  get settled(): Snapshot<S> {
    return this.#settled;
  }

  /** Whose eyes these are; null for a spectator. */
  get seat(): number | null {
    return this.#settled.seat;
  }

  /** Whose turn it is. It stays the player's until they have confirmed. */
  get toMove(): number | null {
    return this.#settled.to_move;
  }

  get myTurn(): boolean {
    return this.seat !== null && this.seat === this.toMove && !this.source.locked;
  }

  get outcome() {
    return this.#settled.outcome;
  }

  get components(): S['components'] {
    return this.source.components;
  }

  get options() {
    return this.source.options;
  }

  /** The chosen move that waits for confirmation and is not in `view`, because it reveals. */
  get pending(): Choice<S> | null {
    const last = this.#steps.at(-1);
    return last && !last.after ? last.choices[last.choices.length - 1] : null;
  }

  /** The last step in words, for Confirm to name. */
  get lastStep(): string {
    const { choices = [], moves = [] } = this.#steps.at(-1) ?? {};
    const facts = this.source.module.reasons({ moves: choices, consequences: [] }, this);
    return facts.join(' ') || moves.join(', ');
  }

  /** The moves made so far and not yet sent. */
  get draft(): string[] {
    return this.#steps.flatMap((step) => step.moves);
  }

  /** The draft, without a last step that waits for confirmation. */
  get openDraft(): string[] {
    const open = this.needsConfirming ? this.#steps.slice(0, -1) : this.#steps;
    return open.flatMap((step) => step.moves);
  }

  get needsConfirming(): boolean {
    return this.#steps.length > 0 && (this.pending !== null || this.#now.to_move !== this.seat);
  }

  /** The moves that a tutorial still asks for. The table marks the first with `.beckon`. */
  get suggested(): string[] {
    return this.source.script?.slice(this.draft.length) ?? [];
  }

  name(seat: number): string {
    return this.source.players[seat].name;
  }

  /**
   * Adds a move, or several as one step, to the turn. A pending move is replaced, or if it is
   * chosen again, confirmed. Pass `confirmed` when the gesture was itself a plain "do it".
   * Resolves to whether the move was taken.
   */
  async choose(move: string | string[], { confirmed = false } = {}): Promise<boolean> {
    if (this.busy || !this.myTurn) return false;
    const moves = [move].flat();
    const kept = this.#steps.filter((step) => step.after);
    const before = kept.flatMap((step) => step.moves);
    const all = [...before, ...moves];
    const { script } = this.source;
    if (script && !same(all, script.slice(0, all.length))) {
      this.notice = t(script.length ? 'lesson.follow' : 'lesson.read_first');
      return false;
    }
    const again = this.pending !== null && same(all, this.draft);
    return this.#attempt(async () => {
      const settled = this.#settled;
      const step = await this.#stepAfter(kept, moves);
      if (settled !== this.#settled) return false;
      this.#setSteps([...kept, step]);
      const ready = this.needsConfirming
        ? confirmed || again || !settings.confirm
        : script?.length === all.length;
      if (ready) await this.source.send(this.draft);
      return true;
    });
  }

  /** Drafts these moves after the draft's first `kept`. Whatever the settings, nothing is sent. */
  async propose(kept: number, choices: Choice<S>[]): Promise<void> {
    if (this.busy || !this.myTurn) return;
    const settled = this.#settled;
    let count = 0;
    const start = this.#steps.filter((step) => (count += step.moves.length) <= kept);
    // A last move that reveals is a step of its own, so that those before it can be seen.
    const cut = choices.at(-1)?.reveals ? -1 : choices.length;
    const parts = [choices.slice(0, cut), choices.slice(cut)].filter((part) => part.length);
    await this.#attempt(async () => {
      const steps = [...start];
      for (const part of parts) {
        const [moves, choice] = [part.map(({ text }) => text), part[part.length - 1]];
        const all = [...steps.flatMap((step) => step.moves), ...moves];
        const after = choice.reveals ? null : await this.source.preview(all);
        steps.push({ moves, choices: after ? part : choices, after });
      }
      if (settled !== this.#settled) return false;
      this.putDown();
      this.#setSteps(start);
      this.#setSteps(steps);
      this.proposals += 1;
      this.unasked = true;
      return true;
    });
  }

  get unsent(): UnsentTurn {
    return { steps: this.#steps.map((step) => step.moves), held: this.held };
  }

  /** Takes up a turn that was begun in this very position. Nothing is sent. */
  async resume(unsent: UnsentTurn): Promise<void> {
    const settled = this.#settled;
    await this.#attempt(async () => {
      const steps: Step<S>[] = [];
      for (const moves of unsent.steps) steps.push(await this.#stepAfter(steps, moves));
      if (settled !== this.#settled) return false;
      this.#setSteps(steps);
      this.fresh = [];
      this.held = unsent.held;
      return true;
    });
  }

  async confirm(): Promise<void> {
    if (this.busy || !this.needsConfirming) return;
    await this.#attempt(() => this.source.send(this.draft).then(() => true));
  }

  /** Takes back the last step. */
  back(): void {
    if (this.busy) return;
    this.notice = null;
    this.#setSteps(this.#steps.slice(0, -1));
  }

  /** The position after these further moves, none of which may reveal. Nothing is kept. */
  peek(moves: string[]): Promise<Snapshot<S>> {
    const made = this.#steps.flatMap((step) => (step.after ? step.moves : []));
    return this.source.preview([...made, ...moves]);
  }

  /** A refusal's code in words. */
  why(refusal: string): string {
    return t(`${this.source.game}.refusal.${refusal}`);
  }

  /** Says in the prompt why something cannot be done. */
  refuse(refusal: string): void {
    this.notice = this.why(refusal);
  }

  /** Shows a new position from the source, which ends any half-made turn. */
  show(snapshot: Snapshot<S>): void {
    if (snapshot.seat !== this.seat) this.#now = snapshot;
    this.#settled = snapshot;
    this.notice = null;
    this.spotlight = null;
    this.held = null;
    this.#setSteps([]);
    this.unasked = !this.busy;
  }

  async #stepAfter(earlier: Step<S>[], moves: string[]): Promise<Step<S>> {
    const all = [...earlier.flatMap((step) => step.moves), ...moves];
    const start = earlier.at(-1)?.after ?? this.#settled;
    const from = moves.length > 1 ? await this.source.preview(all.slice(0, -1)) : start;
    const choices = from.choices.filter(({ text }) => text === all.at(-1));
    return { moves, choices, after: choices[0]?.reveals ? null : await this.source.preview(all) };
  }

  #setSteps(steps: Step<S>[]): void {
    const now = steps.findLast((step) => step.after)?.after ?? this.#settled;
    this.fresh = now.events.slice(this.#now.events.length);
    this.#steps = steps;
    this.#now = now;
    this.unasked = false;
  }

  async #attempt(act: () => Promise<boolean>): Promise<boolean> {
    this.busy = true;
    this.notice = null;
    try {
      return await act();
    } catch (error) {
      this.notice = explain(error, this.source.game);
      return false;
    } finally {
      this.busy = false;
    }
  }
}
