// The server's answers, as docs/http.md gives them.

/** One game's JSON. Its `schema.d.ts` has this under the game's name. */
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
/** A turn as the coach tells it. */
export interface DescribedTurn<S extends DataTypes> {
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
export interface Snapshot<S extends DataTypes = DataTypes> {
  seat: number | null;
  to_move: number | null;
  view: S['view'];
  choices: Choice<S>[];
  obstacles: Obstacle<S>[];
  outcome: Outcome | null;
  events: S['event'][];
}

export interface Seat {
  kind: 'person' | 'bot' | 'open';
  name: string | null;
  bot: string | null;
  left: boolean;
  quit?: boolean;
  mine: boolean;
  host: boolean;
  connected?: boolean;
  awaited?: boolean;
  timeouts?: number;
}

export interface Message {
  kind: string;
  at: number;
  seat: number | null;
  name: string | null;
  text?: string;
  old_name?: string | null;
  by_lot?: boolean;
  by_host?: boolean;
}

export interface Summary {
  id: string;
  game: string;
  status: 'waiting' | 'playing' | 'over';
  abandoned: boolean;
  seats: Seat[];
  host: boolean;
  to_move: number | null;
  outcome: Outcome | null;
  rematch: string | null;
  practice: boolean;
  your_turn: boolean;
  updated_at: number;
}

export interface TableAnswer extends Snapshot, Omit<Summary, 'your_turn' | 'updated_at'> {
  options: Options;
  rules_version: number;
  latest_rules_version: number;
  variant: boolean;
  hints: boolean;
  version: number;
  revision: number;
  first: number | 'lot';
  spectators: number;
  invitation: string;
  clock: { seconds: number; remaining: number | null } | null;
  can_undo: boolean;
  undo_count: number;
  event_count: number;
  last_move_event_count: number;
  messages: Message[];
  message_count: number;
}

export interface PositionAnswer extends Snapshot {
  options: Options;
  components: unknown;
  movers: number[];
}

export type OfferedOption = { name: string } & (
  | { kind: 'number'; default: number; low: number; high: number }
  | { kind: 'choice'; default: string; choices: string[] }
);

export interface OfferedGame {
  id: string;
  players: number[];
  presets: Record<string, Options>;
  options: OfferedOption[];
}

export interface Offer {
  games: OfferedGame[];
  lab: boolean;
  printable: string[];
  bots: string[];
  share_url: string | null;
  limits: Record<string, number>;
}
