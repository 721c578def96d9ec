import type { GameModule } from '$/table/game-module';
import { lesson } from './lesson';
import { logLine, sound } from './log';
import { reasons } from './reasons';
import Table from './Table.svelte';
import type { Ascension } from './types';

export default { Table, logLine, reasons, sound, lesson } satisfies GameModule<Ascension>;
