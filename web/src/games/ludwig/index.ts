import type { GameModule } from '$/table/types';
import { lesson } from './lesson';
import { logLine, sound } from './log';
import { reasons } from './reasons';
import Table from './Table.svelte';
import type { Ludwig } from './types';

const ludwig: GameModule<Ludwig> = { Table, logLine, reasons, sound, lesson };

export default ludwig;
