import type { Component } from 'svelte';
import type { Sound } from '$/ui/sound';
import type { Play } from './play.svelte';

/** The shapes of one game's JSON, as its page in docs/ gives them. */
export interface Shapes {
  view: unknown;
  move: { kind: string };
  obstacle: { kind: string };
  consequence: { kind: string };
  event: { kind: string; seat?: number | null };
  components: unknown;
}

export type Choice<S extends Shapes> = S['move'] & { text: string; reveals: boolean };
export type Obstacle<S extends Shapes> = S['obstacle'] & { refusal: string };
/** A turn as the coach tells it. */
export interface Weighed<S extends Shapes> {
  moves: Choice<S>[];
  consequences: S['consequence'][];
}
export type Options = Record<string, string | number>;

export interface Outcome {
  reason: string;
  scores: number[];
  parts: Record<string, number>[];
  winners: number[];
  cut_off: boolean;
}

/** A game at one moment, as one seat (or a spectator) may know it. */
export interface Snapshot<S extends Shapes = Shapes> {
  seat: number | null;
  to_move: number | null;
  view: S['view'];
  choices: Choice<S>[];
  obstacles: Obstacle<S>[];
  outcome: Outcome | null;
  events: S['event'][];
}

export interface Person {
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
export interface Unsent {
  steps: string[][];
  held: unknown;
}

/** Where moves go: to a live table, a tutorial, or nowhere. */
export interface Source<S extends Shapes = Shapes> {
  game: string;
  options: Options;
  readonly rulesVersion?: number;
  components: S['components'];
  readonly module: Pick<GameModule<S>, 'reasons'>;
  readonly people: Person[];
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

/** A scripted game for seat 0. Each step's words are the message `<game>.lesson.<id>`. */
export interface Lesson {
  players: number;
  components?: object;
  options?: Options;
  seed: string;
  /** Moves of all seats that are made before the first step. */
  opening: string[];
  steps: {
    id: string;
    /** What the learner must play. A step without moves is only read. */
    moves?: string[];
    /** The rivals' moves that follow, a turn at a time. */
    replies?: string[][];
    /** What its words claim, which the tests hold to the game. A claim gives the fields that matter. */
    claims?: {
      /** Events since the step before began. */
      happened?: object[];
      /** The learner's view as the step begins. */
      view?: object;
      components?: object;
      /** Events that the step's own moves and replies bring. */
      brings?: object[];
    };
  }[];
}

/** What `games/<id>/index.ts` exports. */
export interface GameModule<S extends Shapes = Shapes> {
  /** Fills its container, and shows one `<Prompt>`. */
  Table: Component<{ play: Play<S> }>;
  /** A sentence for the log and the live region, or null to leave the event out. */
  logLine(event: S['event'], play: Play<S>): string | null;
  /** What a turn does, as short sentences of fact, for the coach and beside Confirm. */
  reasons(turn: Weighed<S>, play: Play<S>): string[];
  sound(event: S['event']): Sound | null;
  /** The parts of the score that this game has, where its options leave some out. */
  parts?(play: Play<S>): string[];
  lesson: Lesson;
}
