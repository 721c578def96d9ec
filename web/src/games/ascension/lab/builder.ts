import type { LabBuilder } from '$/table/game-module';
import Menus from './Menus.svelte';

const copies = { copies_2p: 2, copies_3p: 2, copies_4p: 2 };

export default {
  starter: { does: 'hit 1 a rival', when: 'played', ...copies, needs: 1, text: '' },
  builds: (row) => 'does' in row,
  keys: ['does', 'when', 'needs'],
  Menus: Menus as LabBuilder['Menus'],
} satisfies LabBuilder;
