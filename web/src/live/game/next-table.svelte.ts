import { api } from '$/api/client';
import type { Tournament } from '$/api/schema';
import type { TableAnswer } from '$/api/types';
import { notify } from '$/browser/notifications';
import { pause } from '$/browser/timing';
import { t } from '$/i18n/index.svelte';
import { openTableOf, refreshMs } from '$/lobby/tournament-table';
import { sound } from '$/ui/sound';

/** Looks out for the next round from a finished table, since a clock starts there at once. */
export class NextTable {
  id = $state<string | null>(null);

  constructor(table: () => TableAnswer) {
    const { id, tournament, status, seats } = $derived(table());
    const player = $derived(seats.find((seat) => seat.mine)?.player);

    $effect(() => {
      if (!tournament || !player || status !== 'over') return;
      const stop = new AbortController();
      void this.#follow(tournament, player, id, stop.signal);
      return () => stop.abort();
    });
  }

  async #follow(tournament: string, player: string, here: string, signal: AbortSignal) {
    let known: Tournament | undefined;
    while (!signal.aborted && known?.status !== 'over') {
      known = await api<Tournament>(`/tournaments/${tournament}`).catch(() => known);
      const next = openTableOf(known, player)?.id ?? null;
      if (known && next && next !== here && next !== this.id && !signal.aborted) {
        sound('turn');
        notify(t('table.next_ready'), known.name, 0, `/t/${next}`).catch(() => {});
      }
      this.id = next === here ? null : next;
      await pause(refreshMs(known));
    }
  }
}
