import { api, ApiError, explain } from '$/api/client';
import type { ScoreSheet } from '$/api/schema';
import { amend, onStored, stored } from '$/browser/storage';
import { t } from '$/i18n/index.svelte';
import type { Laid } from '../../model/tiles';
import type { SheetAnswer } from '../../schema';
import { applied, clashes, remaining, same, sent, valueIn, type Change } from './changes';
import { forget, remember } from './recent';

export interface SharedPart {
  players?: number;
  favors?: string[];
  empty_stacks?: string[];
}

export interface SeatPart {
  name?: string;
  track?: number;
  money?: number;
  bonus_cards?: string[];
  counts?: Record<string, number | undefined>;
  tiles?: Laid[];
  laid_out?: boolean;
  start?: number;
  downstairs_points?: number;
}

export const SHARED = 'shared';
const UNSENT = 'ludwig.unsent';
const POLL_MS = 2000;
const TYPING_MS = 250;

/**
 * A sheet on the server, with what has been entered here laid over it. An entry is in the
 * browser's storage until the server has it. Make it as a component starts.
 */
export class Sheet {
  answer = $state.raw<ScoreSheet>();
  changes = $state.raw<Change[]>([]);
  /** Why the server could not be asked. It is tried again. */
  trouble = $state<string | null>(null);
  gone = $state(false);
  /** A part that the server will not take as it is. */
  refused = $state.raw<{ part: string; cause: string } | null>(null);

  readonly id: string;
  #timer?: ReturnType<typeof setTimeout>;
  #syncing = false;
  #closed = false;

  constructor(id: string) {
    this.id = id;
    this.changes = this.#unsent();
    void this.#sync();
    $effect(() => {
      const stop = new AbortController();
      const hurry = () => this.#syncIn(0);
      document.addEventListener('visibilitychange', hurry, { signal: stop.signal });
      addEventListener('online', hurry, { signal: stop.signal });
      const stopListening = onStored(UNSENT, () => this.#syncIn(TYPING_MS));
      return () => {
        this.#closed = true;
        stop.abort();
        stopListening();
      };
    });
  }

  get score(): SheetAnswer {
    return this.answer!.score as SheetAnswer;
  }

  get shared(): SharedPart {
    return this.#content(SHARED);
  }

  get clashing(): Change[] {
    return this.changes.filter((change) => clashes(change, this.#stored(change.part)));
  }

  /** Whether entries are on their way, and nothing holds them up. */
  get saving(): boolean {
    return !this.trouble && this.#nextPart() !== undefined;
  }

  seat(seat: number): SeatPart {
    return this.#content(String(seat));
  }

  name(seat: number): string {
    return this.seat(seat).name?.trim() || t('seat.player', { number: seat + 1 });
  }

  theirs({ part, field }: Change): unknown {
    return valueIn(this.#stored(part), field);
  }

  set(where: number | typeof SHARED, field: string, value: unknown): void {
    const part = String(where);
    const shown = valueIn(this.#content(part), field);
    if (same(shown, value)) return;
    const isThis = (each: Change) => each.part === part && each.field === field;
    this.#change((all) => [
      ...all.filter((each) => !isThis(each)),
      { part, field, value: value ?? null, replaces: all.find(isThis)?.replaces ?? [shown] },
    ]);
    this.refused = null;
    this.#syncIn(TYPING_MS);
  }

  /** Adds an id to a list, or takes it out. An empty list counts as not entered. */
  toggle(where: number | typeof SHARED, field: string, id: string): void {
    const held = (valueIn(this.#content(String(where)), field) ?? []) as string[];
    const next = held.includes(id) ? held.filter((each) => each !== id) : [...held, id];
    this.set(where, field, next.length ? next : null);
  }

  settle(clash: Change, keepMine: boolean): void {
    this.#change((all) =>
      all.flatMap((each) => {
        if (each.part !== clash.part || each.field !== clash.field) return [each];
        return keepMine ? [{ ...each, replaces: [this.theirs(clash)] }] : [];
      }),
    );
    this.#syncIn(0);
  }

  dropRefused(): void {
    this.#change((all) => all.filter(({ part }) => part !== this.refused?.part));
    this.refused = null;
  }

  async delete(): Promise<void> {
    await api(`${this.#path}/delete`, {});
    this.#end();
  }

  get #path(): string {
    return `/sheets/${encodeURIComponent(this.id)}`;
  }

  #stored(part: string) {
    return this.answer?.parts[part]?.content ?? {};
  }

  #content(part: string) {
    const own = this.changes.filter((change) => change.part === part);
    return applied(this.#stored(part), own);
  }

  #unsent(): Change[] {
    return stored<Record<string, Change[] | undefined>>(UNSENT, {})[this.id] ?? [];
  }

  /** Starts from what is stored, since another tab may have added to it. */
  #change(change: (all: Change[]) => Change[]): void {
    const before = this.#unsent();
    const after = change(before);
    if (!same(after, before)) amend(UNSENT, { [this.id]: after.length ? after : undefined });
    if (!same(after, this.changes)) this.changes = after;
  }

  #nextPart(): string | undefined {
    const held = [this.refused?.part, ...this.clashing.map(({ part }) => part)];
    return this.changes.find(({ part }) => !held.includes(part))?.part;
  }

  #syncIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (!this.gone) this.#timer = setTimeout(() => this.#sync(), milliseconds);
  }

  /** One request at a time, so that an older answer never follows a newer. */
  async #sync(): Promise<void> {
    if (this.#syncing) return;
    this.#syncing = true;
    const part = this.answer && this.#nextPart();
    try {
      const watched = !this.answer || !(document.hidden || this.#closed);
      if (part) await this.#save(part);
      else if (watched) this.#accept(await api(this.#path));
    } catch (error) {
      if (error instanceof ApiError && error.body.error === 'no_such_sheet') this.#end();
      this.trouble = explain(error);
    }
    this.#syncing = false;
    // What was typed just before leaving the page is still sent.
    if (this.saving) this.#syncIn(TYPING_MS);
    else if (!this.#closed) this.#syncIn(POLL_MS);
  }

  async #save(part: string): Promise<void> {
    const body = { revision: this.answer!.parts[part].revision, content: this.#content(part) };
    this.#change((all) => all.map((each) => (each.part === part ? sent(each) : each)));
    try {
      this.#accept(await api(`${this.#path}/parts/${part}`, body));
    } catch (error) {
      if (!(error instanceof ApiError) || ![409, 413, 422].includes(error.status)) throw error;
      // The shell's words for `bad_setup` are about a game's options.
      const cause = error.body.error === 'bad_setup' ? error.message : explain(error);
      if (error.status === 409) this.#accept(await api(this.#path));
      else if (same(body.content, this.#content(part))) this.refused = { part, cause };
    }
  }

  #accept(answer: ScoreSheet): void {
    const isNew = !same(answer.parts, this.answer?.parts);
    if (isNew) this.answer = answer;
    this.trouble = null;
    this.#change((all) => all.flatMap((each) => remaining(each, this.#stored(each.part))));
    if (!isNew) return;
    const names = this.score.seats.map((_, seat) => this.name(seat));
    remember({ id: this.id, names, expires_at: answer.expires_at });
  }

  #end(): void {
    this.gone = true;
    this.#change(() => []);
    forget(this.id);
  }
}
