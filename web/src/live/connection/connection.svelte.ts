import { api, ApiError, explain } from '$/api/client';
import type { Message, Messages } from '$/api/schema';
import { session } from '$/api/session.svelte';
import { adoptToken, dropToken, hasAdopted, tokenFor } from '$/api/tokens';
import type { Snapshot, TableAnswer } from '$/api/types';
import { TableSocket } from './socket';

type Events = Snapshot['events'];

/** An answer holds only the end of a long list. This joins it to what came before. */
const joined = <T>(earlier: T[], tail: T[], count: number) => [
  ...earlier.slice(0, count - tail.length),
  ...tail,
];

/** Keeps one table up to date, whole and in order, however its answers arrive. */
export class Connection {
  /** With every event and message, not just the latest. */
  table: TableAnswer;
  /** When `table` came, by `Date.now()`, for its clock to count from. */
  receivedAt = $state(Date.now());
  online = $state(true);
  /** Set if the table can no longer be shown. */
  error = $state<string | null>(null);
  /** Null for a spectator, and for a player, who is known by their cookie. */
  token = $state<string | null>(null);
  /** On a device with several seats, the one whose secrets are on show. */
  viewer: number | null = null;
  onchange = () => {};

  #socket: TableSocket | null = null;
  #closed = false;
  #queue: Promise<void> = Promise.resolve();

  private constructor(first: TableAnswer) {
    this.table = $state.raw({ ...first, events: [], messages: [] });
  }

  static async open(id: string): Promise<Connection> {
    if (location.hash.length > 1) adoptToken(id, location.hash.slice(1));
    const [first, token] = await readTable(id);
    const connection = new Connection(first);
    connection.token = token;
    await connection.accept(first);
    return connection;
  }

  get takesPart(): boolean {
    return takesPart(this.table);
  }

  listen(): void {
    this.#socket?.close();
    if (this.#closed) return;
    this.#socket = new TableSocket(this.table.id, this.token, {
      // If filling a gap fails, the socket is down too, and brings the table again when it is back.
      table: (answer) => void this.accept(answer).catch(() => this.listen()),
      online: (is) => (this.online = is),
      refused: () => void this.reopen().catch((error) => (this.error = explain(error))),
    });
  }

  close(): void {
    this.#closed = true;
    this.#socket?.close();
  }

  /** Starts again with the best token that this browser now holds. */
  async reopen(): Promise<void> {
    const [answer, token] = await readTable(this.table.id);
    this.token = token;
    this.viewer = null;
    await this.accept(answer);
    this.listen();
  }

  request<T>(path: string, body?: object): Promise<T> {
    const seat = this.viewer === null ? '' : `${path.includes('?') ? '&' : '?'}seat=${this.viewer}`;
    return api<T>(`/tables/${this.table.id}${path}${seat}`, body, this.token);
  }

  /** A request that answers the table. A refusal for being out of date brings the table too. */
  async act(path: string, body?: object): Promise<void> {
    try {
      await this.accept(await this.request<TableAnswer>(path, body));
    } catch (error) {
      const fresh = error instanceof ApiError && (error.body.table as TableAnswer | undefined);
      if (fresh) await this.accept(fresh);
      throw error;
    }
  }

  async preview(moves: string[]): Promise<Snapshot> {
    const { version, events } = this.table;
    try {
      const answer = await this.request<TableAnswer>('/preview', { version, moves });
      return { ...answer, events: joined(events, answer.events, answer.event_count) };
    } catch (error) {
      if (error instanceof ApiError && error.body.error === 'stale') await this.act('');
      throw error;
    }
  }

  accept(answer: TableAnswer): Promise<void> {
    const done = this.#queue.then(() => this.#take(answer));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #take(answer: TableAnswer): Promise<void> {
    if (answer.revision < this.table.revision) return;
    const shared = answer.seats.filter((seat) => seat.mine).length > 1;
    if (!shared || answer.status === 'waiting') this.viewer = null;
    else if (this.viewer === null || !answer.seats[this.viewer].mine) this.viewer = answer.seat;
    if (this.viewer !== null && this.viewer !== answer.seat) answer = await this.request('');

    const [events, messages] = await Promise.all([this.#events(answer), this.#messages(answer)]);
    this.table = { ...answer, events, messages };
    this.receivedAt = Date.now();
    this.onchange();
  }

  async #events({ seat, undo_count, events, event_count }: TableAnswer): Promise<Events> {
    const stillTrue = seat === this.table.seat && undo_count === this.table.undo_count;
    let earlier = stillTrue ? this.table.events : [];
    if (earlier.length < event_count - events.length) {
      const gap = await this.request<{ events: Events }>(`/events?from=${earlier.length}`);
      earlier = [...earlier, ...gap.events];
    }
    return joined(earlier, events, event_count);
  }

  async #messages({ messages, message_count }: TableAnswer): Promise<Message[]> {
    let earlier = this.table.messages;
    if (earlier.length < message_count - messages.length) {
      const gap = await this.request<Messages>(`/messages?from=${earlier.length}`);
      earlier = [...earlier, ...gap.messages];
    }
    return joined(earlier, messages, message_count);
  }
}

const takesPart = ({ host, seats }: TableAnswer) => host || seats.some((seat) => seat.mine);

/** Tries each token that is held, forgetting those that were replaced, and at last watches. */
async function readTable(id: string): Promise<[TableAnswer, string | null]> {
  const token = tokenFor(id);
  if (token && session.player && !hasAdopted(id)) {
    const own = await api<TableAnswer>(`/tables/${id}`);
    if (takesPart(own)) return [own, null];
  }
  try {
    return [await api<TableAnswer>(`/tables/${id}`, undefined, token), token];
  } catch (error) {
    if (!token || !(error instanceof ApiError) || error.body.error !== 'unknown_token') throw error;
    dropToken(id, token);
    return readTable(id);
  }
}
