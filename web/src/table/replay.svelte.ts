import { api, explain } from '$/api';
import { loadGame } from '$/games';
import { seatName } from '$/online/names';
import type { PositionAnswer, TableAnswer } from '$/online/types';
import { Play } from './play.svelte';
import type { GameModule, Options, Person, Source } from './types';

interface GameRecord {
  game: string;
  options: Options;
  components: unknown;
  moves: string[];
}

function position(record: GameRecord, count: number, seat: number | null) {
  const body = { ...record, moves: record.moves.slice(0, count), seat };
  return api<PositionAnswer>(`/games/${record.game}/position`, body);
}

/** Steps through a finished game a turn at a time, through the eyes of any seat. */
export class Replay implements Source {
  readonly locked = true;
  readonly play: Play;
  readonly game;
  readonly options;
  readonly components;
  /** How many moves have been made at each place where one can stop. */
  readonly stops: number[];
  stop = $state(0);
  seat = $state<number | null>(0);
  #loading = false;

  private constructor(
    private readonly table: TableAnswer,
    private readonly record: GameRecord,
    readonly module: GameModule,
    first: PositionAnswer,
    movers: number[],
  ) {
    ({ game: this.game, options: this.options, components: this.components } = record);
    const alone = table.seats.length === 1;
    const turns = [...movers.keys()].filter(
      (index) => alone || movers[index] !== movers[index - 1],
    );
    this.stops = [...turns, movers.length];
    this.play = new Play(this, first);
  }

  static async of(id: string): Promise<Replay> {
    const [table, record] = await Promise.all([
      api<TableAnswer>(`/tables/${id}`),
      api<GameRecord>(`/tables/${id}/record`),
    ]);
    const [module, first, last] = await Promise.all([
      loadGame(record.game),
      position(record, 0, 0),
      position(record, record.moves.length, null),
    ]);
    return new Replay(table, record, module, first, last.movers);
  }

  get people(): Person[] {
    const { seats } = this.table;
    return seats.map(({ kind }, seat) => ({
      name: seatName(seats, seat),
      bot: kind === 'bot',
      away: false,
    }));
  }

  /** While one position loads, only the last one asked for waits, so a slider can be dragged. */
  async show(stop: number, seat = this.seat): Promise<void> {
    this.stop = Math.max(0, Math.min(stop, this.stops.length - 1));
    this.seat = seat;
    if (this.#loading) return;
    this.#loading = true;
    try {
      do {
        ({ stop, seat } = this);
        this.play.show(await position(this.record, this.stops[stop], seat));
      } while (stop !== this.stop || seat !== this.seat);
    } catch (error) {
      this.play.notice = explain(error);
    } finally {
      this.#loading = false;
    }
  }

  preview = async () => this.play.settled;
  send = async () => {};
}
