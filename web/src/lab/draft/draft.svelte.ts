// The variant being edited. The browser keeps it between visits; the server keeps those saved.

import { api, ApiError, explain } from '$/api/client';
import type {
  CheckedVariant,
  Game,
  Games,
  LabPage,
  PlayerCountFault,
  Reading,
  UnplayableVariant,
  VariantOutline,
} from '$/api/schema';
import { loadServerInfo } from '$/api/server-info.svelte';
import { loadLabBuilder, loadLabPicture } from '$/games';
import { loadMessages, t } from '$/i18n/index.svelte';
import type { LabBuilder, LabPicture } from '$/table/game-module';
import { FileReading } from '$/variants/file-reading.svelte';
import { copyOf, same } from './data';
import { askLab } from './requests';
import { DraftStorage, isUnsaved } from './storage';
import type { Data, Setup, StoredDraft, NamedSetup } from './types';

type Checked = (CheckedVariant & Setup) | UnplayableVariant;

export const isWhole = (file: File) => /\.(toml|zip)$/i.test(file.name);

export class Draft {
  readonly game: Game;
  readonly defaults: Setup;
  work: NamedSetup;
  kept: NamedSetup;
  revision: number | undefined;
  variants: VariantOutline[];
  earlier: VariantOutline[];
  otherDrafts: StoredDraft[];
  readonly reading: FileReading;
  /** The last state that could be played, which is what the pictures show. */
  checked: Setup;
  checkedRows = $state.raw<[typed: Data, whole: Data][]>([]);
  faults = $state.raw<PlayerCountFault[]>([]);
  fault = $state<string | null>(null);
  checking = $state(true);
  readonly #storage: DraftStorage;

  constructor(
    id: string,
    readonly server: Games,
    readonly layout: LabPage,
    components: Data,
    readonly Picture: LabPicture,
    readonly builder?: LabBuilder,
  ) {
    this.game = server.games.find((game) => game.id === id)!;
    const options = Object.fromEntries(this.game.options.map((each) => [each.name, each.default]));
    this.defaults = { options, components };
    const { blank } = this;
    this.#storage = new DraftStorage(id, { work: blank, kept: blank });
    const { work, kept, revision } = this.#storage.own;
    // An untouched default follows the server's, which may have changed since.
    const untouched = !kept.name && same(work, kept);
    this.work = $state(this.#whole(untouched ? blank : work));
    this.kept = $state.raw(this.#whole(untouched ? blank : kept));
    this.revision = $state(revision);
    this.variants = $state.raw(layout.variants);
    this.earlier = $state.raw(layout.earlier);
    this.otherDrafts = $state.raw(this.#storage.others);
    this.reading = new FileReading(id);
    this.checked = $state.raw(this.defaults);
  }

  get path() {
    return `/games/${this.game.id}`;
  }

  get blank(): NamedSetup {
    return { name: '', ...this.defaults };
  }

  get rows() {
    return this.work.components[this.layout.table] as Data[];
  }

  get defaultRows() {
    return this.defaults.components[this.layout.table] as Data[];
  }

  get setup(): Setup {
    return copyOf({ options: this.work.options, components: this.work.components });
  }

  get unsaved() {
    return isUnsaved(this);
  }

  /** Whether the cards or tiles have changes that neither a save nor the imported file holds. */
  get rowsEdited() {
    const sources = [this.kept.components, this.reading.imported?.components as Data | undefined];
    return !sources.some((each) => same(each?.[this.layout.table], this.rows));
  }

  /** Checks each change once the typing pauses. Call it from a component. */
  watch(): void {
    const listDrafts = () => (this.otherDrafts = this.#storage.others);
    $effect(() => this.#storage.follow(listDrafts));
    $effect(() => {
      this.#storage.keep(copyOf({ work: this.work, kept: this.kept, revision: this.revision }));
      listDrafts();
    });
    $effect(() => {
      const [setup, rows] = [this.setup, [...this.rows]];
      let current = true;
      this.checking = true;
      const timer = setTimeout(async () => {
        const found = await askLab<Checked>(`${this.path}/check`, setup).then(
          (all) => ({ ...all, fault: all.fault && t('lab.unplayable', { message: all.fault }) }),
          (error) => ({ fault: explain(error) }),
        );
        if (!current) return;
        this.checking = false;
        this.fault = found.fault;
        if (!('components' in found)) return;
        const whole = found.components[this.layout.table] as Data[];
        this.faults = found.faults;
        this.checked = { options: found.options, components: found.components };
        this.checkedRows = rows.map((row, index) => [row, whole[index]]);
      }, 250);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  /** Takes up other work. */
  take({ work = this.blank, kept = this.blank, revision }: Partial<StoredDraft>): void {
    [this.work, this.kept, this.revision] = [this.#whole(work), this.#whole(kept), revision];
    this.reading.clear();
  }

  async open({ id }: VariantOutline): Promise<void> {
    const saved = await askLab<NamedSetup & VariantOutline>(this.#pathOf(id));
    this.take({ work: saved, kept: saved, revision: saved.revision });
  }

  expansion(name: string): Promise<Data> {
    return api<Data>(`${this.path}/expansions/${name}`);
  }

  async openExpansion(name: string): Promise<void> {
    const components = await this.expansion(name);
    this.take({
      work: { ...this.blank, name: t(`${this.game.id}.expansion.${name}`), components },
    });
  }

  /** Opens what was replaced or deleted, as a draft. */
  async revive({ id, revision }: VariantOutline): Promise<void> {
    this.take({ work: await askLab<NamedSetup>(`${this.#pathOf(id)}?revision=${revision}`) });
  }

  /** A file changes only what it holds: a sheet the cards or tiles, and an archive everything. */
  import(file: File, pictures: File[]): Promise<void> {
    const whole = isWhole(file);
    const base = whole ? undefined : (this.fault ? this.checked : this.setup).components;
    const use = ({ components, name, options = {} }: Reading) => {
      const changed = Object.entries(copyOf(components) as Data).filter(
        ([key, part]) => key === this.layout.table || !same(part, base?.[key]),
      );
      this.work.components = { ...this.work.components, ...Object.fromEntries(changed) };
      if (Object.keys(options).length) this.work.options = { ...this.defaults.options, ...options };
      if (!whole && this.work.name) return;
      this.work.name = (name || file.name.replace(/\.\w+$/, '')).slice(
        0,
        this.server.limits.name_length,
      );
    };
    return this.reading.read(file, pictures, use, base);
  }

  /**
   * Saving under the name that it was opened with replaces it, unless it has been saved since;
   * another name makes a copy. `over` is a revision that the designer has agreed to replace.
   */
  async save(over?: number): Promise<void> {
    const work = copyOf(this.work);
    const revision = over ?? (work.name === this.kept.name ? this.revision : undefined);
    const body = { ...work, replace: revision !== undefined, revision };
    const saved = await askLab<VariantOutline>(`${this.path}/variants`, body);
    [this.kept, this.revision] = [work, saved.revision];
    await this.refresh();
  }

  async remove({ id, name, revision }: VariantOutline): Promise<void> {
    await askLab(`${this.#pathOf(id)}/delete`, { revision }).catch((error) => {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    });
    if (name === this.kept.name) [this.kept, this.revision] = [this.blank, undefined];
    await this.refresh();
  }

  discard(draft: StoredDraft): void {
    this.#storage.discard(draft);
    this.otherDrafts = this.#storage.others;
  }

  async refresh(): Promise<void> {
    ({ variants: this.variants, earlier: this.earlier } = await askLab<LabPage>(this.path));
  }

  #pathOf(id: string): string {
    return `${this.path}/variants/${encodeURIComponent(id)}`;
  }

  /** A draft from an earlier release lacks the options that have been added since. */
  #whole({ name, options, components }: NamedSetup): NamedSetup {
    return copyOf({ name, options: { ...this.defaults.options, ...options }, components });
  }
}

/** Null where the server does not offer its lab. */
export async function loadDraft(game: string): Promise<Draft | null> {
  const [server] = await Promise.all([
    loadServerInfo(),
    loadMessages('lab', 'variant', 'playtest', game),
  ]);
  if (!server.lab) return null;
  const parts = await Promise.all([
    askLab<LabPage>(`/games/${game}`),
    api<Data>(`/games/${game}/components`),
    loadLabPicture(game),
    loadLabBuilder(game),
  ]);
  return new Draft(game, server, ...parts);
}
