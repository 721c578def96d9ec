// What the designer edits: any game's components, as plain data.

import type { Options } from '$/api/types';

export type Json = string | number | boolean | null | Json[] | Data;
export interface Data {
  [key: string]: Json;
}

export interface Setup {
  options: Options;
  components: Data;
}

export interface NamedSetup extends Setup {
  name: string;
}

/** A draft, as the browser keeps it. */
export interface StoredDraft {
  work: NamedSetup;
  /** What was last saved or opened. A blank name stands for the default. */
  kept: NamedSetup;
  /** The server's number for `kept`. */
  revision?: number;
}
