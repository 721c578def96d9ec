import { api } from '$/api/client';
import { Polled } from '$/api/polled.svelte';
import type { Tournament } from '$/api/schema';
import { session } from '$/api/session.svelte';
import { t } from '$/i18n/index.svelte';
import { refreshMs } from '$/lobby/tournament-table';

export const firstAnswer = (id: string) => api<Tournament>(`/tournaments/${id}`);

/** A tournament that is kept up to date. Make it as a component starts. */
export class Following {
  readonly polled: Polled<Tournament>;
  readonly path: string;
  #entrants = $derived.by(() =>
    Object.fromEntries(this.tournament.standings.map((each) => [each.id, each])),
  );

  constructor(private readonly first: Tournament) {
    this.path = `/tournaments/${first.id}`;
    this.polled = new Polled(() => this.path, refreshMs(first));
  }

  get tournament(): Tournament {
    return this.polled.value ?? this.first;
  }

  get me() {
    return session.player ? this.#entrants[session.player.id] : undefined;
  }

  get organising(): boolean {
    return session.player?.id === this.tournament.organiser.id;
  }

  nameOf(entrant: string): string {
    return this.#entrants[entrant]?.name ?? t('tournament.nameless');
  }

  /** Whether this entrant's name holds what was typed. */
  matches(entrant: string, typed: string): boolean {
    const plain = (text: string) => text.normalize('NFKC').toLowerCase().trim();
    return plain(this.nameOf(entrant)).includes(plain(typed));
  }

  async act(action: string, body: object = {}): Promise<void> {
    this.polled.set(await api<Tournament>(`${this.path}/${action}`, body));
  }
}
