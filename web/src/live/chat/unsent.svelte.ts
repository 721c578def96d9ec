import { storedInTab, storeInTab } from '$/browser/storage';
import type { Connection } from '../connection/connection.svelte';

/** A chat message that is being written. It outlasts the box that it is written in. */
class UnsentChat {
  /** Whether the box had the focus when the waiting room closed, so that the next takes it up. */
  interrupted = false;
  readonly #key: string;
  #text: string;

  constructor(table: string) {
    this.#key = `chat.${table}`;
    this.#text = $state(storedInTab(this.#key, { text: '' }).text);
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    storeInTab(this.#key, { text });
  }

  /** Takes a key that was typed between one box and the next. */
  type(key: string): void {
    this.text = key === 'Backspace' ? [...this.text].slice(0, -1).join('') : this.text + key;
  }
}

const chats = new WeakMap<Connection, UnsentChat>();

export function unsentChat(connection: Connection): UnsentChat {
  if (!chats.has(connection)) chats.set(connection, new UnsentChat(connection.table.id));
  return chats.get(connection)!;
}
