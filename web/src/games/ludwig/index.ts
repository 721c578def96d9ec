import type { GameModule } from '$/table/types';
import { lesson } from './lesson';
import { logLine, sound } from './log';
import Table from './Table.svelte';
import type { Ludwig } from './types';

const ludwig: GameModule<Ludwig> = { Table, logLine, sound, lesson };

export default ludwig;
