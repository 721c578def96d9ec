// The answers that hold a game's own data, which `schema.d.ts` leaves unknown.

import type * as api from './schema';

/** One game's JSON. Its own `schema.d.ts` has this under the game's name. */
export interface DataTypes {
  view: unknown;
  move: { kind: string };
  obstacle: { kind: string };
  consequence: { kind: string };
  event: { kind: string; seat?: number | null };
  components: unknown;
}

export type Choice<S extends DataTypes> = S['move'] & { text: string; reveals: boolean };
export type Obstacle<S extends DataTypes> = S['obstacle'] & { refusal: string };
export type Options = api.Table['options'];

/** A turn as the coach tells it. */
export interface DescribedTurn<S extends DataTypes = DataTypes> {
  moves: Choice<S>[];
  consequences: S['consequence'][];
}

/** A game at one moment, as one seat (or a spectator) may know it. */
export type Snapshot<S extends DataTypes = DataTypes> = {
  view: S['view'];
  choices: Choice<S>[];
  obstacles: Obstacle<S>[];
  events: S['event'][];
} & Pick<api.Table, 'seat' | 'to_move' | 'outcome'>;

type With<Answer, Data> = Omit<Answer, keyof Data> & Data;

export type TableAnswer = With<api.Table, Snapshot>;
export type PositionAnswer = With<api.Position, Snapshot>;
/** Moves up to the first that reveals. In solo, `chance` is the expected score. */
export type ValuedTurn = With<api.ValuedTurn, DescribedTurn>;
export type Hint = With<api.Hint, { turns: ValuedTurn[] }>;
export type ReviewedTurn = With<
  api.ReviewedTurn,
  { played: ValuedTurn; better: ValuedTurn | null }
>;
export type ReviewSlice = With<api.ReviewSlice, { turns: ReviewedTurn[] }>;
