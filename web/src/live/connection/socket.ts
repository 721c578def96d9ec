import { Polling, retryDelay, type Listener } from './polling';

const PING_EVERY_MS = 12_000;
const ANSWER_WITHIN_MS = 6_000;
/** A proxy may leave a socket hanging, so polling does not wait for it to fail. */
const POLL_AFTER_MS = 3_000;
const LONGEST_RETRY_MS = { offline: 5_000, polling: 15_000 };
/** So many sockets that fail while polls are answered are no chance. */
const BLOCKED_AFTER = 3;
/** The token or the table is no good, so connecting again the same way would not help. */
const FINAL_CLOSES = [4403, 4404];
/** Without a code, the server could not tell a page that left from one that was cut off. */
const GOODBYE = 1000;

/** A table's socket, which notices when it has died and opens again. Meanwhile it polls. */
export class TableSocket {
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #polling: Polling | null = null;
  #pollingTimer: ReturnType<typeof setTimeout>;
  /** Sockets in a row that heard nothing, though the server could be reached. */
  #silences = 0;
  #stop = new AbortController();

  constructor(
    private readonly id: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    // A phone that wakes may hold a socket that died while it slept. One that is put away pings
    // too, so that the server knows what it had heard by then and sends no push for that.
    const check = () => (this.#socket ? this.#ping() : document.hidden || this.#open());
    const { signal } = this.#stop;
    document.addEventListener('visibilitychange', check, { signal });
    addEventListener('online', check, { signal });
    addEventListener('offline', check, { signal });
    this.#pollingTimer = setTimeout(() => this.#startPolling(), POLL_AFTER_MS);
    this.#open();
  }

  close(): void {
    this.#stop.abort();
    this.#stopPolling();
    this.#drop();
  }

  #open(): void {
    const address = `${location.origin.replace('http', 'ws')}/api/v1/tables/${this.id}/live`;
    const socket = (this.#socket = new WebSocket(address));
    this.#after(ANSWER_WITHIN_MS * 2, () => this.#retry());
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#silences = 0;
      this.#after(PING_EVERY_MS, () => this.#ping());
      if (!('revision' in message)) return;
      this.#failures = 0;
      this.#stopPolling();
      this.listener.online(true);
      this.listener.table(message);
    };
    socket.onclose = ({ code }) => {
      if (FINAL_CLOSES.includes(code)) this.#refused();
      else this.#retry();
    };
  }

  #refused(): void {
    this.close();
    this.listener.refused();
  }

  #startPolling(): Polling {
    return (this.#polling ??= new Polling(this.id, this.token, {
      table: (answer) => this.listener.table(answer),
      refused: () => this.#refused(),
      online: (is) => {
        // Sockets that failed while the server was away say nothing of the next one.
        if (!is) this.#silences = 0;
        this.listener.online(is);
      },
    }));
  }

  #stopPolling(): void {
    clearTimeout(this.#pollingTimer);
    this.#polling?.stop();
    this.#polling = null;
  }

  #ping(): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send('{"ping":1}');
    this.#after(ANSWER_WITHIN_MS, () => this.#retry());
  }

  #retry(): void {
    this.#drop();
    const polling = this.#startPolling();
    if (polling.works && ++this.#silences >= BLOCKED_AFTER) polling.blocked = true;
    const longest = polling.works ? LONGEST_RETRY_MS.polling : LONGEST_RETRY_MS.offline;
    this.#after(retryDelay(this.#failures++, longest), () => this.#open());
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(GOODBYE);
    this.#socket = null;
  }

  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
