// The lab's answers, as docs/http.md gives them.

import type { Component } from 'svelte';
import type { Options } from '$/table/types';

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

export interface Listed {
  id: string;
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
  findings: { topic: string; tone: string; headline: string; details: string[] }[];
  fault: { error: string; message: string } | null;
}

export interface Layout {
  table: string;
  columns: Column[];
  variants: Listed[];
  runs: Run[];
  bots: string[];
}

/** A game's drawing of a card or tile. Without a `row` it draws whatever its pictures share. */
export type Picture = Component<Setup & { row?: Data }>;
