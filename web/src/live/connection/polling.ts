import { api, ApiError } from '$/api/client';
import type { Polled } from '$/api/schema';
import type { TableAnswer } from '$/api/types';

const POLL_EVERY_MS = 1_000;
/** A dead network gives no error for a long time. */
const OFFLINE_AFTER_MS = 3_000;
const LONGEST_RETRY_MS = 5_000;
/** The token or the table is no good, so asking again the same way would not help. */
const FINAL_ERRORS = ['unknown_token', 'no_such_table'];

export interface Listener {
  table(answer: TableAnswer): void;
  online(is: boolean): void;
  refused(): void;
}

/** Spread out, so that a restarted server is not met by everyone at once. */
export const retryDelay = (failures: number, longest: number) =>
  Math.min(longest, 250 * 2 ** failures) * (0.5 + Math.random() / 2);

/** Follows a table by asking for it, while there is no socket. */
export class Polling {
  /** Set this to have the server tell its operator that sockets do not get through. */
  blocked = false;
  #watcher = Math.random().toString(36).slice(2);
  #tag: string | null = null;
  #failures = 0;
  #stopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    void this.#poll();
  }

  /** Whether the last poll was answered. */
  get works(): boolean {
    return this.#tag !== null;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
    // Should this be lost, the server stops counting us after a while.
    if (!this.#failures) this.#ask({ leaving: true }).catch(() => {});
  }

  #ask(more: object) {
    const body = { watcher: this.#watcher, tag: this.#tag, ...more };
    return api<Polled>(`/tables/${this.id}/poll`, body, this.token);
  }

  async #poll(): Promise<void> {
    this.#timer = setTimeout(() => this.listener.online(false), OFFLINE_AFTER_MS);
    const answer = await this.#ask({ blocked: this.blocked }).catch((error: ApiError) => error);
    clearTimeout(this.#timer);
    if (this.#stopped) return;
    if (answer instanceof ApiError) {
      this.#tag = null;
      this.blocked = false;
      this.#again(retryDelay(this.#failures++, LONGEST_RETRY_MS));
      if (FINAL_ERRORS.includes(answer.body.error)) this.listener.refused();
      else this.listener.online(false);
      return;
    }
    this.#tag = answer.tag;
    this.#failures = 0;
    this.#again(POLL_EVERY_MS);
    this.listener.online(true);
    if (answer.table) this.listener.table(answer.table as TableAnswer);
  }

  #again(delay: number): void {
    this.#timer = setTimeout(() => void this.#poll(), delay);
  }
}
