// The lab's answers, as docs/http.md gives them.

import type { Options } from '$/api/types';

export type Json = string | number | boolean | null | Json[] | Data;
export interface Data {
  [key: string]: Json;
}

export interface Column {
  name: string;
  path: string[];
  kind: 'number' | 'text' | 'word' | 'words';
  choices: string[];
  low: number | null;
  high: number | null;
}

export interface Setup {
  options: Options;
  components: Data;
}

export interface Work extends Setup {
  name: string;
}

/** A draft, as the browser keeps it. */
export interface Sheet {
  work: Work;
  /** What was last saved or opened. A blank name stands for the default. */
  kept: Work;
  /** The server's number for `kept`. */
  revision?: number;
}

export interface Listed {
  id: string;
  revision: number;
  yours: boolean;
  name: string;
  saved_at: number;
  fault?: string;
}

export interface Checked extends Setup {
  fault: string | null;
  faults: { players: number; message: string }[];
}

export interface Run {
  id: string;
  kind: 'report' | 'compare';
  name: string;
  players: number;
  bot: string;
  games: number;
  started_at: number;
  status: 'running' | 'done' | 'failed' | 'stopped';
  progress: number;
  yours: boolean;
  findings: { topic: string; tone: string; headline: string; details: string[] }[];
  fault: { error: string; message: string } | null;
}

export interface Layout {
  table: string;
  columns: Column[];
  variants: Listed[];
  earlier: Listed[];
  runs: Run[];
  bots: string[];
}
