// The JSON of docs/games/ludwig-data.md.

import type { Play } from '$/table/play.svelte';

export const ROOM_TYPES = [
  'living',
  'activity',
  'sleeping',
  'outdoor',
  'utility',
  'food',
  'corridor',
  'downstairs',
] as const;

export type RoomType = (typeof ROOM_TYPES)[number];
export type Effect = 'connection' | 'adjacent' | 'castle';
export type Side = 'N' | 'E' | 'S' | 'W';
export type Point = [number, number];
export type DoorState = 'joined' | 'external' | 'courtyard' | 'blocked';

export interface Shape {
  square_feet: number;
  outline: Point[];
  circle: number;
}

export interface Measure {
  id: string;
  measure: 'tiles' | 'square_feet' | 'external_doors' | 'money' | 'all_sizes' | 'all_types';
  of: string;
}

export interface Components {
  money: { bank: number; unsold: number; per_point: number };
  rewards: {
    activity_points: number;
    outdoor_money: number;
    utility_cards: number;
    sleeping_tiles: number;
    downstairs_every: number;
  };
  scoring: { favor_places: number[]; empty_stack: number };
  sizes: (Shape & { fence: Point[] })[];
  foyer: Shape & { doors: string[] };
  hallway: Shape & { doors: string[]; price: number };
  stairs: Shape & { doors: string[]; dark_doors: string[]; price: number };
  rooms: {
    name: string;
    size: number;
    type: RoomType;
    points: number;
    effect: Effect | 'none';
    effect_points: number;
    effect_types: RoomType[];
    doors: string[];
  }[];
  favors: Measure[];
  bonus_cards: (Measure & { per: number; points: number })[];
}

/** A tile and its face. */
export interface Piece {
  tile: string;
  down: boolean;
}

export interface Pose {
  x: number;
  y: number;
  turns: number;
}

/** A tile as the castle file has it. */
export interface Laid extends Pose {
  name: string;
  down?: boolean;
}

export interface Built extends Laid {
  score: number;
  complete: boolean;
  doors: DoorState[];
  levels: ('up' | 'down')[];
  joined: number[];
  adjacent: number[];
}

export interface Gain {
  index: number;
  reason: Effect | 'tile' | 'living' | 'activity';
  other: number | null;
  points: number;
}

export interface Placement extends Piece, Pose {
  kind: 'place';
  same_turns: number[];
  points: number;
  gains: Gain[];
  joins: [number, number, Side][];
  joined: number[];
  adjacent: number[];
  blocks: number[];
  completes: { index: number; tile: string; type: RoomType }[];
}

export interface Held {
  id: string;
  count: number;
  points: number;
}

export interface Space {
  price: number;
  room: string | null;
  coins: number;
  priced: boolean;
}

export interface Seat {
  score: number;
  money: number;
  square_feet: number;
  parts: Record<string, number | null>;
  bonus_cards: number;
  hand: Held[] | null;
  castle: { tiles: Built[] };
}

export type Phase =
  | 'return'
  | 'price'
  | 'turn'
  | 'place'
  | 'reward'
  | 'choose'
  | 'corridor'
  | 'keep'
  | 'look'
  | 'pick'
  | 'over';

export interface View {
  phase: Phase;
  to_move: number | null;
  round: number;
  last_round: boolean;
  idle_left: number | null;
  master_builder: number;
  market: Space[];
  to_price: number[];
  room_cards: number;
  deck_tiles: { size: number; seat: number; room: string | null }[];
  stacks: { size: number; left: number; cards_drawn: number }[];
  hallways: number;
  stairs: number;
  bonus_deck: number;
  favors: { id: string; counts: number[]; points: number[] }[];
  seats: Seat[];
  placing: Piece | null;
  rewarding: number | null;
  extra_turns: number;
  looking: { size: number; picked: number; rooms: string[] | null } | null;
}

export interface Purchase extends Piece {
  kind: 'buy';
  price: number;
  coins: number;
  cost: number;
  money_after: number;
  paid_to: number | null;
}

export type Move =
  | { kind: 'return' | 'keep'; card: string; count: number; points: number }
  | { kind: 'price'; room: string; price: number }
  | Purchase
  | { kind: 'bank'; money: number }
  | Placement
  | { kind: 'reward'; index: number; tile: string; type: RoomType }
  | { kind: 'choose'; type: RoomType; points: number; money: number; lapses: boolean }
  | ({ kind: 'free' } & Piece)
  | { kind: 'look'; size: number; left: number }
  | { kind: 'pick'; room: string }
  | { kind: 'decline' | 'done' };

type AtTile = { seat: number; tile: string; index: number };

export type GameEvent =
  | { kind: 'deal' | 'draw'; seat: number; count: number }
  | { kind: 'round'; round: number; seat: number }
  | { kind: 'refill'; room: string; size: number; source: 'card' | 'deck' }
  | { kind: 'miss'; size: number }
  | { kind: 'last_round' | 'reshuffle' | 'end' }
  | { kind: 'return' | 'keep'; seat: number; card: string | null }
  | { kind: 'price'; seat: number; room: string; price: number }
  | {
      kind: 'buy';
      seat: number;
      tile: string;
      price: number;
      coins: number;
      paid_to: number | null;
    }
  | { kind: 'bank'; seat: number; money: number }
  | ({ kind: 'place'; points: number; down: boolean } & AtTile)
  | ({ kind: 'complete' | 'choose' | 'lapse'; type: RoomType } & AtTile)
  | ({ kind: 'reward'; type: RoomType; points: number; money: number } & AtTile)
  | { kind: 'free'; seat: number; tile: string }
  | { kind: 'decline' | 'extra_turn'; seat: number }
  | { kind: 'look'; seat: number; size: number }
  | { kind: 'pick'; seat: number; size: number; room: string | null; to: 'deck' | 'box' }
  | { kind: 'shuffle'; seat: number; size: number; count: number }
  | { kind: 'coins'; rooms: string[]; money: number }
  | { kind: 'clear'; rooms: string[] };

interface Offer {
  room: string;
  price: number;
  points: number;
}

export type Consequence =
  | { kind: 'favor'; favor: string; change: number }
  | { kind: 'bonus_card'; card: string; change: number }
  | { kind: 'opening'; rooms: string[] }
  | { kind: 'market'; seat: number; best: Offer | null; denied: Offer | null };

export interface Ludwig {
  view: View;
  move: Move;
  obstacle: Move;
  consequence: Consequence;
  event: GameEvent;
  components: Components;
}

export type LudwigPlay = Play<Ludwig>;
