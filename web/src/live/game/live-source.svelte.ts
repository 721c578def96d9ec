import Undo from '~icons/lucide/rotate-ccw';
import { explain } from '$/api/client';
import { storedInTab, storeInTab } from '$/browser/storage';
import { loadGame } from '$/games';
import { loadMessages } from '$/i18n/index.svelte';
import { t } from '$/i18n/index.svelte';
import type { GameModule } from '$/table/game-module';
import { seatName } from '$/table/names';
import {
  Play,
  type Action,
  type GameSource,
  type Player,
  type UnsentTurn,
} from '$/table/play.svelte';
import type { Connection } from '../connection/connection.svelte';

/** A game being played at a live table, by whoever holds this device. */
export class LiveSource implements GameSource {
  readonly play: Play;
  /** The seat that must lift the curtain, while the device changes hands. */
  curtain = $state<number | null>(null);
  showsResult = $state(false);
  #version: number;

  private constructor(
    readonly connection: Connection,
    readonly module: GameModule,
    readonly components: unknown,
  ) {
    const { table } = connection;
    this.play = new Play(this, table);
    this.#version = table.version;
    this.showsResult = table.outcome !== null;
    if (!table.outcome && connection.viewer !== null) this.curtain = this.#next ?? table.seat;
    connection.onchange = () => this.#follow();
  }

  static async at(connection: Connection): Promise<LiveSource> {
    if (connection.table.daily) await loadMessages('daily');
    const loading = loadGame(connection.table.game);
    const [module, components] = await Promise.all([loading, connection.request('/components')]);
    await module.prepare?.(components);
    const source = new LiveSource(connection, module, components);
    const kept = storedInTab<Partial<UnsentTurn & { position: string }>>(source.#key, {});
    if (kept.position === source.#position) await source.play.resume(kept as UnsentTurn);
    return source;
  }

  get game() {
    return this.connection.table.game;
  }

  get options() {
    return this.connection.table.options;
  }

  get rulesVersion() {
    return this.connection.table.rules_version;
  }

  get players(): Player[] {
    const { seats, status } = this.connection.table;
    return seats.map(({ kind, left, connected, mine }, seat) => ({
      name: seatName(seats, seat),
      bot: kind === 'bot' || left,
      away: status === 'playing' && kind === 'person' && !connected && !mine,
    }));
  }

  get locked(): boolean {
    const { seats, seat } = this.connection.table;
    return seat !== null && seats[seat].left;
  }

  get actions(): Action[] {
    const { table } = this.connection;
    const next = this.#next;
    const actions: Action[] = [];
    if (table.can_undo) {
      const run = () => this.#try('/undo', { version: table.version });
      actions.push({ label: t('table.undo'), icon: Undo, run });
    }
    const offer = (label: string, run: () => void, prompt?: string) =>
      actions.push({ label, run, prompt, primary: true });
    if (table.outcome) {
      offer(t('result.show'), () => (this.showsResult = true));
    } else if (next !== null) {
      offer(t('curtain.hand_over'), () => (this.curtain = next), t('curtain.prompt'));
    } else if (this.locked && !table.seats[table.seat ?? 0].resigned) {
      offer(t('seat.return'), () => this.#try(`/seats/${table.seat}/return`), t('seat.left'));
    }
    return actions;
  }

  preview(moves: string[]) {
    return this.connection.preview(moves);
  }

  async send(moves: string[]): Promise<void> {
    const learnsSomething = this.play.pending !== null;
    await this.connection.act('/moves', { version: this.#version, moves });
    // The mover keeps the device to look at a draw, or while they may undo, and hands over when ready.
    if (!learnsSomething && !this.connection.table.can_undo) this.curtain = this.#next;
  }

  /** Keeps the half-made turn for a reload. */
  keepUnsent(): void {
    storeInTab(this.#key, { ...this.play.unsent, position: this.#position });
  }

  async liftCurtain(): Promise<void> {
    this.connection.viewer = this.curtain;
    await this.connection.act('');
    this.curtain = null;
  }

  get #key(): string {
    return `turn.${this.connection.table.id}`;
  }

  /** A version never comes again, even after an undo. */
  get #position(): string {
    return `version ${this.#version}, seat ${this.play.seat}`;
  }

  /** Another person at this device, if it is their turn. */
  get #next(): number | null {
    const { seats, seat, to_move } = this.connection.table;
    const theirs = to_move !== null && to_move !== seat && seats[to_move].mine;
    return theirs && !seats[to_move].left ? to_move : null;
  }

  #follow(): void {
    const { table } = this.connection;
    // Chat and presence must not disturb a half-made turn.
    if (table.version === this.#version && table.seat === this.play.seat) return;
    this.#version = table.version;
    const justEnded = table.outcome && !this.play.outcome;
    this.play.show(table);
    // Long enough to see the last move land.
    if (justEnded) setTimeout(() => (this.showsResult = true), 1400);
  }

  #try(path: string, body: object = {}): void {
    this.connection.act(path, body).catch((error) => (this.play.notice = explain(error)));
  }
}
