// The JSON of docs/games/ascension-data.md.

import type { Choice } from '$/api/types';
import type { Play } from '$/table/play.svelte';

export type Effect =
  | 'tower'
  | 'roof'
  | 'blessing'
  | 'granary'
  | 'watchtower'
  | 'wizard'
  | 'barricade'
  | 'thief'
  | 'troll_raid'
  | 'wrath'
  | 'barrel'
  | 'giant';

export interface Card {
  id: string;
  name: string;
  effect: Effect;
  strength: number;
  needs: number;
  text: string;
}

export interface Place {
  seat: number;
  row: 'castle' | 'yard';
  index: number;
}

export interface Defence {
  card: string;
  hits: number;
}

export interface Structure {
  card: string;
  key: number;
  barricade: Defence | null;
}

export interface Player {
  hand_size: number;
  height: number;
  castle: Structure[];
  yard: Structure[];
  wizard: Defence | null;
  roof: string | null;
  granaries: boolean;
  watchtowers: boolean;
  draws: number;
  known: string[];
  seen: { turn: number; cards: string[] } | null;
}

export interface View {
  to_move: number | null;
  step: 'play' | 'aim' | 'look' | 'discard' | null;
  turn: number;
  turn_limit: number;
  castle_height: number;
  hand_limit: number;
  pile: number;
  discards: string[];
  idle_turns: number;
  attack: { card: string; left: number } | null;
  excess: number;
  hand: string[] | null;
  players: Player[];
}

interface Pointed {
  card: string | null;
  rival: number | null;
  place: Place | null;
}

interface Strike {
  card: string;
  rival: number;
  place: Place;
  target: string;
  height: number;
}

type Hit = Strike & {
  kind: 'hit';
  absorbed_by: 'wizard' | 'barricade' | null;
  lost: string | null;
};
type Seize = Strike & { kind: 'seize'; to: 'castle' | 'yard' | 'hand' };
type Barricade = { kind: 'barricade'; card: string; place: Place; target: string };
type Build = { kind: 'build'; card: string; place: Place; height: number };

export type Move = Pointed &
  (
    | { kind: 'pass' | 'decline' }
    | (Build & { starts: 'granaries' | 'watchtowers' | null })
    | { kind: 'roof' | 'wizard' | 'discard'; card: string }
    | { kind: 'steal' | 'raid'; card: string; rival: number; count: number }
    | { kind: 'look'; rival: number }
    | Barricade
    | Hit
    | Seize
  );

type Cards = { count: number; cards: string[] | null };

export type GameEvent =
  | { kind: 'reshuffle'; seat?: null; count: number }
  | { kind: 'end'; seat?: null; reason: string }
  | ({ seat: number } & (
      | { kind: 'turn' | 'pass' | 'decline' }
      | ({ kind: 'deal' | 'draw' } & Cards)
      | ({ kind: 'steal' | 'raid' | 'look'; rival: number } & Cards)
      | { kind: 'roof' | 'wizard' | 'discard'; card: string }
      | { kind: 'action'; card: string; copies: number; rival: number }
      | { kind: 'fizzle'; card: string; count: number }
      | Build
      | Barricade
      | Hit
      | Seize
    ));

export interface Ascension {
  view: View;
  move: Move;
  obstacle: Pointed & { kind: string };
  consequence: { kind: 'held'; cards: number; roofs: number; draws: number };
  event: GameEvent;
  components: { cards: Card[] };
}

export type Game = Play<Ascension>;
export type Offer = Choice<Ascension>;

export const samePlace = (a: Place | null | undefined, b: Place) =>
  a?.seat === b.seat && a.row === b.row && a.index === b.index;
