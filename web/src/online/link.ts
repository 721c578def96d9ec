import type { TableAnswer } from './types';

const PING_EVERY_MS = 12_000;
const ANSWER_WITHIN_MS = 6_000;
const LONGEST_RETRY_MS = 5_000;
/** The token or the table is no good, so connecting again the same way would not help. */
const FINAL_CLOSES = [4403, 4404];

export interface Listener {
  table(answer: TableAnswer): void;
  online(is: boolean): void;
  refused(): void;
}

/** A table's socket, which notices when it has died and opens again by itself. */
export class Link {
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #stop = new AbortController();

  constructor(
    private readonly id: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    // A phone that wakes may hold a socket that died while it slept.
    const check = () => !document.hidden && (this.#socket ? this.#ping() : this.#open());
    const { signal } = this.#stop;
    document.addEventListener('visibilitychange', check, { signal });
    addEventListener('online', check, { signal });
    addEventListener('offline', check, { signal });
    this.#open();
  }

  close(): void {
    this.#stop.abort();
    this.#drop();
  }

  #open(): void {
    const address = `${location.origin.replace('http', 'ws')}/api/v1/tables/${this.id}/live`;
    const socket = (this.#socket = new WebSocket(address));
    this.#after(ANSWER_WITHIN_MS * 2, () => this.#retry());
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#after(PING_EVERY_MS, () => this.#ping());
      if (!('revision' in message)) return;
      this.#failures = 0;
      this.listener.online(true);
      this.listener.table(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSES.includes(code)) return this.#retry();
      this.close();
      this.listener.refused();
    };
  }

  #ping(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send('{"ping":1}');
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
  }

  #retry(): void {
    this.#drop();
    this.listener.online(false);
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
