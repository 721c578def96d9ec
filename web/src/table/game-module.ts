// What a game provides to the rest of the client.

import type { Component, Snippet } from 'svelte';
import type { DataTypes, DescribedTurn, Options } from '$/api/types';
import type { Sound } from '$/ui/sound';
import type { Play } from './play.svelte';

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
export interface GameModule<S extends DataTypes = DataTypes> {
  /** Fills its container, and shows one `<Prompt>`. */
  Table: Component<{ play: Play<S> }>;
  /** Asks the server what more the table needs to know of these components, before it is shown. */
  prepare?(components: S['components']): Promise<void>;
  /** A sentence for the log and the live region, or null to leave the event out. */
  logLine(event: S['event'], play: Play<S>): string | null;
  /** What a turn does, as short sentences of fact, for the coach and beside Confirm. */
  reasons(turn: DescribedTurn<S>, play: Play<S>): string[];
  sound(event: S['event']): Sound | null;
  /** The parts of the score that this game has, where its options leave some out. */
  parts?(play: Play<S>): string[];
  lesson: Lesson;
}

/** What `games/<id>/daily/Portrait.svelte` takes. It paints a finished game once, off screen. */
export interface PortraitProps<S extends DataTypes = DataTypes> {
  view: S['view'];
  components: S['components'];
  words: Record<'title' | 'day' | 'unit' | 'score' | 'par' | 'builder' | 'site', string>;
  onpainted: (png: Promise<Blob>) => void;
}

/** What `games/<id>/lab/Picture.svelte` is: a card or tile, or without a `row` what they all share. */
export type LabPicture = Component<{ options: Options; components: object; row?: object }>;

/** What `games/<id>/lab/builder.ts` exports, in a game whose cards can be built from menus. */
export interface LabBuilder {
  /** A new row, but for its name. */
  starter: object;
  builds(row: object): boolean;
  /** The keys that only `Menus` edits. */
  keys: string[];
  /** Changes the row in place, and gives `layout` the picture and the menus to arrange. */
  Menus: Component<{
    row: object;
    options: Options;
    layout: Snippet<[picture: Snippet, menus: Snippet, sound: boolean]>;
  }>;
}
