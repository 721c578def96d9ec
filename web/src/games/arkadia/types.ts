// The shapes of docs/games/arkadia-data.md, as far as the table reads them.

import type { Choice } from '$/api/types';
import type { Play } from '$/table/play.svelte';

export const FAMILIES = ['cloth', 'spice', 'carpenters', 'silversmiths'] as const;
export type Family = (typeof FAMILIES)[number];
export type ByFamily = Record<Family, number>;
/** Column and row. A fraction is a point within a square. */
export type Square = [number, number];
export type Figure = 'worker' | 'neutral';

export interface Card {
  building: string;
  family: Family;
}

export interface Building extends Card {
  cells: Square[];
  finished: boolean;
  needs: Square[];
}

export interface Worker {
  at: Square;
  owner: number | null;
}

export interface Orientation {
  orientation: number;
  move: string;
  cells: Square[];
  turned: number;
  flipped: number;
  squares: Square[];
}

export interface Finish extends Card {
  number: number;
  cells: Square[];
  seals: number[];
}

/** A surrounded building. Its `seals` are for own workers, and the rest go to its finisher. */
export interface Waiting extends Finish {
  finisher_seals: number;
}

export interface Unfinished extends Card {
  kind: 'unfinished';
  cells: Square[];
  needs: number;
  finisher: number | null;
}

export interface Settlement {
  finishes: Finish[];
  earns: ByFamily[];
  lifts: Square[];
  pieces: number;
  /** Only of a deployment that does not settle. */
  surrounds?: Waiting[];
}

export interface RimSquare {
  at: Square;
  printed: Family | null;
  pieces: Family[];
  shows: Family | null;
}

export interface Screen {
  cards: Card[] | null;
  workers: number;
  neutrals: number;
  supply: number;
  seals: ByFamily;
  seals_worth: number;
  gold: number;
}

export interface View {
  rules: 'returning' | 'rulebook';
  ending: 'second_floor' | 'all_pieces';
  phase: 'action' | 'orient' | 'lay' | 'draw' | 'deploy' | 'castle' | 'banner' | 'sell' | 'over';
  turn: number;
  turns_left: number | null;
  board: {
    width: number;
    height: number;
    camps: Square[];
    lot: { at: Square; width: number; height: number };
  };
  buildings: Building[];
  workers: Worker[];
  placed: Square[];
  castle: {
    floor: number;
    floor_size: number;
    floor_left: number;
    pieces_left: number;
    pieces_due: number;
    pools: ByFamily[];
    squares: RimSquare[];
  };
  prices: ByFamily;
  open_cards: Card[];
  stack_size: number;
  neutral_pool: number;
  players: { banners: number; banners_spent: number; hand_size: number; screen: Screen | null }[];
  tile: { card: Card; orientation: number | null; orientations: Orientation[] } | null;
  neutrals_allowed: number | null;
  /** These two exist only where a building can wait for the next build. */
  waiting?: Waiting[];
  deployment_settles?: boolean;
}

interface Sold {
  family: Family;
  count: number;
  price: number;
  gold: number;
}

interface Piece {
  family: Family;
  at: Square;
  floor: number;
  covers: Family | null;
  prices: ByFamily;
}

export type Move =
  | { kind: 'card'; card: Card; orientations: Orientation[] }
  | ({ kind: 'turn' } & Orientation)
  | ({ kind: 'lay'; at: Square; cells: Square[]; neutrals: number; needs: Square[] } & Settlement)
  | ({ kind: 'worker'; at: Square } & Settlement)
  | ({ kind: 'neutral'; at: Square } & Settlement)
  | ({ kind: 'done' } & Settlement)
  | { kind: 'take'; card: Card; slot: number }
  | ({ kind: 'castle'; changes: ByFamily; seals_worth: number; fills_floor: boolean } & Piece)
  | { kind: 'banner'; workers: number; seals_worth: number }
  | ({ kind: 'sell' } & Sold)
  | { kind: 'draw' }
  | { kind: 'pass' }
  | ({ kind: 'pass' } & Settlement)
  | { kind: 'end' };

export type Event =
  | { kind: 'deal' | 'pass' | 'last_round'; seat: number }
  | { kind: 'turn_up'; card: Card; slot: number }
  | { kind: 'turn'; seat: number; turn: number }
  | { kind: 'lot'; at: Square }
  | ({ kind: 'build'; seat: number; number: number; cells: Square[] } & Card)
  | ({ kind: 'surround'; seat: number; number: number; cells: Square[] } & Card)
  | { kind: 'camps'; seat: number; camps: number; neutrals: number }
  | { kind: 'take'; seat: number; card: Card; slot: number }
  | { kind: 'draw'; seat: number; card: Card | null }
  | ({ kind: 'deploy'; seat: number } & Worker)
  | ({ kind: 'finish'; seat: number } & Finish)
  | { kind: 'lift'; seat: number; workers: Worker[] }
  | ({ kind: 'castle'; seat: number } & Piece)
  | { kind: 'floor_full'; seat: number; floor: number }
  | { kind: 'banner'; seat: number; workers: number; banners: number }
  | ({ kind: 'sell' | 'closing_sale'; seat: number } & Sold)
  | { kind: 'game_over'; reason: string };

export interface Components {
  buildings: { id: string; name: string; outline: string[] }[];
  workers: { per_banner: number; per_camp: number; own_per_neutral: number };
  seals: { per_worker: number; per_neutral: number; finisher: number; gold_per_square: number };
}

export interface Arkadia {
  view: View;
  move: Move;
  obstacle: { kind: string; card?: Card; family?: Family };
  consequence: Unfinished;
  event: Event;
  components: Components;
}

export type Game = Play<Arkadia>;
export type Offer<K extends Move['kind'] = Move['kind']> = Extract<Choice<Arkadia>, { kind: K }>;
