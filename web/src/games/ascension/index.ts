import type { GameModule } from '$/table/game-module';
import { loadFaces } from './model/cards';
import type { Ascension } from './schema';
import Table from './table/Table.svelte';
import { lesson } from './words/lesson';
import { logLine, sound } from './words/log';
import { reasons } from './words/reasons';

export default {
  Table,
  prepare: loadFaces,
  logLine,
  reasons,
  sound,
  lesson,
} satisfies GameModule<Ascension>;
