import { api } from '$/api/client';
import type { Tournament } from '$/api/schema';
import type { TableAnswer } from '$/api/types';
import { notify } from '$/browser/notifications';
import { t } from '$/i18n/index.svelte';
import { openTableOf } from '$/lobby/tournament-table';
import { sound } from '$/ui/sound';

const REFRESH_MS = 4000;

/** Looks out for the next round from a finished table, since a clock starts there at once. */
export class NextTable {
  id = $state<string | null>(null);

  constructor(table: () => TableAnswer) {
    const { id, tournament, status, seats } = $derived(table());
    const player = $derived(seats.find((seat) => seat.mine)?.player);

    $effect(() => {
      if (!tournament || !player || status !== 'over') return;
      const look = async () => {
        const found = await api<Tournament>(`/tournaments/${tournament}`).catch(() => null);
        if (!found) return;
        if (found.status === 'over') clearInterval(timer);
        const next = openTableOf(found, player)?.id ?? null;
        if (next === id || next === this.id) return;
        this.id = next;
        if (!next) return;
        sound('turn');
        if (!document.hasFocus()) await notify(t('table.next_ready'), found.name).catch(() => {});
      };
      const timer = setInterval(look, REFRESH_MS);
      void look();
      return () => clearInterval(timer);
    });
  }
}
