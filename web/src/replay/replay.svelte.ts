import { api, explain } from '$/api/client';
import type { Record as GameRecord, Seat } from '$/api/schema';
import { tokenFor } from '$/api/tokens';
import type { PositionAnswer, TableAnswer } from '$/api/types';
import { settings } from '$/browser/settings.svelte';
import { loadGame } from '$/games';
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

/** Moves to make after the record's first `from`, in place of its own. */
interface Line {
  from: number;
  moves: string[];
  /** If set, the viewer may play from there, and this takes what they confirm. */
  onturn?: (moves: string[]) => Promise<void>;
  unsent?: UnsentTurn;
}

const NAME_LIMIT = 40;

/** Who played, as far as a record's file says. The server checks the game, but not this. */
export function seatsIn(json: string, players: number): Seat[] {
  let seats: Partial<Seat>[] | undefined;
  try {
    seats = JSON.parse(json).seats;
  } catch {
    // The server reads some files that a browser does not. Those go without names.
  }
  const text = (value: unknown) =>
    (typeof value === 'string' && value.slice(0, NAME_LIMIT)) || null;
  return Array.from({ length: players }, (_, seat) => {
    const [name, bot] = [text(seats?.[seat]?.name), text(seats?.[seat]?.bot)];
    const mine = name === settings.name;
    const unrecorded = { left: false, quit: false, resigned: false, host: false, player: null };
    return { kind: bot ? 'bot' : 'person', name, bot, mine, ...unrecorded };
  });
}

/** The viewer's seat, or else the first person's. */
function ownSeat(seats: Seat[]): number {
  const own = seats.find(({ mine }) => mine) ?? seats.find(({ kind }) => kind === 'person');
  return own ? seats.indexOf(own) : 0;
}

function position(record: GameRecord, count: number, seat: number | null, more: string[] = []) {
  const body = { ...record, moves: [...record.moves.slice(0, count), ...more], seat };
  return api<PositionAnswer>(`/games/${record.game}/position`, body);
}

/** Steps through a finished game a turn at a time, through the eyes of any seat. */
export class Replay implements GameSource {
  readonly play: Play;
  readonly game;
  readonly options;
  readonly components;
  /** How many moves have been made at each place where one can stop. */
  readonly stops: number[];
  /** Each move's round. */
  readonly rounds: number[];
  /** Whether the record runs to the game's end. */
  readonly isOver: boolean;
  loading = $state(false);
  stop = $state(0);
  seat = $state<number | null>(0);
  actions = $state.raw<Action[]>([]);
  /** A chart asks for thousands of these at a time. */
  readonly #stopsByMove: number[];
  #line: Line | null = null;
  /** The line on the board, if it may be played on. */
  #playable = $state.raw<Line | null>(null);

  private constructor(
    readonly seats: Seat[],
    readonly record: GameRecord,
    readonly module: GameModule,
    first: PositionAnswer,
    { movers, rounds, outcome }: PositionAnswer,
  ) {
    ({ game: this.game, options: this.options, components: this.components } = record);
    const alone = seats.length === 1;
    const turns = [...movers.keys()].filter(
      (index) => alone || movers[index] !== movers[index - 1],
    );
    this.stops = [...turns, movers.length];
    this.#stopsByMove = turns.flatMap((start, stop) =>
      Array<number>(this.stops[stop + 1] - start).fill(stop),
    );
    this.rounds = rounds;
    this.isOver = outcome !== null;
    this.seat = first.seat;
    this.play = new Play(this, first);
  }

  static async of(id: string): Promise<Replay> {
    const read = (token: string | null) => api<TableAnswer>(`/tables/${id}`, undefined, token);
    const [table, record] = await Promise.all([
      // The token only says which seat was ours, so one that has been replaced does not matter.
      read(tokenFor(id)).catch(() => read(null)),
      api<GameRecord>(`/tables/${id}/record`),
    ]);
    return Replay.from(record, table.seats);
  }

  static async from(record: GameRecord, seats: Seat[]): Promise<Replay> {
    const [module, first, last] = await Promise.all([
      loadGame(record.game),
      position(record, 0, ownSeat(seats)),
      position(record, record.moves.length, null),
    ]);
    await module.prepare?.(record.components);
    return new Replay(seats, record, module, first, last);
  }

  get locked(): boolean {
    return this.#playable === null;
  }

  get lastRound(): number {
    return this.rounds.at(-1) ?? 1;
  }

  get rulesVersion() {
    return this.record.rules_version;
  }

  get players(): Player[] {
    const { seats } = this;
    return seats.map(({ kind }, seat) => ({
      name: seatName(seats, seat),
      bot: kind === 'bot',
      away: false,
    }));
  }

  /** The last stop at or before so many moves. */
  stopOf(count: number): number {
    return this.#stopsByMove[count] ?? this.stops.length - 1;
  }

  /** The round of the move that comes after so many, or at the end, the last. */
  roundAt(count: number): number {
    return this.rounds[count] ?? this.lastRound;
  }

  roundName(count: number): string {
    return t('replay.round', { round: this.roundAt(count) });
  }

  /** While one position loads, only the last one asked for waits, so a slider can be dragged. */
  async show(stop: number, seat = this.seat, line: Line | null = null): Promise<void> {
    this.stop = Math.max(0, Math.min(stop, this.stops.length - 1));
    this.seat = seat;
    this.#line = line;
    if (line?.onturn || this.#playable) this.play.putDown();
    this.#playable = null;
    if (this.loading) return;
    this.loading = true;
    try {
      do {
        ({ stop, seat } = this);
        line = this.#line;
        // A line's start is shown just before it, so that its own events are the ones that animate.
        const asked = (line?.moves.length ? [[], line.moves] : [[]]).map((more) =>
          position(this.record, line?.from ?? this.stops[stop], seat, more),
        );
        for (const snapshot of await Promise.all(asked)) this.play.show(snapshot);
        if (line?.onturn && line === this.#line) {
          this.#playable = line;
          if (line.unsent) await this.play.resume(line.unsent);
        }
      } while (stop !== this.stop || seat !== this.seat || line !== this.#line);
    } catch (error) {
      this.play.notice = explain(error);
    } finally {
      this.loading = false;
    }
  }

  async preview(moves: string[]) {
    const line = this.#playable;
    return line ? position(this.record, line.from, this.seat, moves) : this.play.settled;
  }

  async send(moves: string[]): Promise<void> {
    await this.#playable?.onturn?.(moves);
  }
}
