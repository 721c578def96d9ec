// The variant being edited. The browser keeps it between visits; the server keeps those saved.

import { api, explain } from '$/api';
import { loadMessages } from '$/i18n/index.svelte';
import { loadOffer } from '$/online/offer';
import type { Offer, OfferedGame } from '$/online/types';
import { store, stored } from '$/storage';
import { copyOf, same } from './data';
import type { Checked, Data, Layout, Listed, Picture, Setup } from './types';

const pictures = import.meta.glob<Picture>('../games/*/LabPicture.svelte', { import: 'default' });

interface Work extends Setup {
  name: string;
}

export class Draft {
  readonly game: OfferedGame;
  readonly usual: Setup;
  work: Work;
  /** What was last saved or opened. A blank name stands for the default. */
  kept: Work;
  variants: Listed[];
  /** The last state that could be played, which is what the pictures show. */
  checked: Setup;
  checkedRows = $state.raw<[typed: Data, whole: Data][]>([]);
  faults = $state.raw<Checked['faults']>([]);
  fault = $state<string | null>(null);
  checking = $state(true);

  constructor(
    id: string,
    readonly offer: Offer,
    readonly layout: Layout,
    components: Data,
    readonly Picture: Picture,
  ) {
    this.game = offer.games.find((game) => game.id === id)!;
    const options = Object.fromEntries(this.game.options.map((each) => [each.name, each.default]));
    this.usual = { options, components };
    const blank = { name: '', ...this.usual };
    const { work, kept } = stored(`lab.${id}`, { work: blank, kept: blank });
    // An untouched default follows the server's, which may have changed since.
    const untouched = !kept.name && same(work, kept);
    this.work = $state(copyOf(untouched ? blank : work));
    this.kept = $state.raw(untouched ? blank : kept);
    this.variants = $state.raw(layout.variants);
    this.checked = $state.raw(this.usual);
  }

  get path() {
    return `/lab/games/${this.game.id}`;
  }

  get rows() {
    return this.work.components[this.layout.table] as Data[];
  }

  get usualRows() {
    return this.usual.components[this.layout.table] as Data[];
  }

  get setup(): Setup {
    return copyOf({ options: this.work.options, components: this.work.components });
  }

  get unsaved() {
    return !same(this.work, this.kept);
  }

  /** Checks each change once the typing pauses. Call it from a component. */
  watch(): void {
    $effect(() => store(`lab.${this.game.id}`, { work: this.work, kept: this.kept }));
    $effect(() => {
      const [setup, rows] = [this.setup, [...this.rows]];
      let current = true;
      this.checking = true;
      const timer = setTimeout(async () => {
        const found = await api<Checked>(`${this.path}/check`, setup).catch((error) => ({
          fault: explain(error),
        }));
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

  /** Takes up other work. With `kept` false it counts as not yet saved. */
  take({ name = '', options, components }: Partial<Work>, kept = true): void {
    this.work = copyOf({
      name,
      options: { ...this.usual.options, ...options },
      components: components ?? this.usual.components,
    });
    this.kept = kept ? copyOf(this.work) : { name: '', ...this.usual };
  }

  async open(id: string): Promise<void> {
    this.take(await api<Work>(`${this.path}/variants/${encodeURIComponent(id)}`));
  }

  /** Saving under the name that it was opened with replaces it; another name makes a copy. */
  async save(replace = false): Promise<void> {
    const work = copyOf(this.work);
    replace ||= work.name === this.kept.name;
    await api(`${this.path}/variants`, { ...work, replace });
    this.kept = work;
    await this.#list();
  }

  async remove({ id, name }: Listed): Promise<void> {
    await api(`${this.path}/variants/${encodeURIComponent(id)}/delete`, {});
    if (name === this.kept.name) this.kept = { name: '', ...this.usual };
    await this.#list();
  }

  async #list(): Promise<void> {
    this.variants = (await api<Layout>(this.path)).variants;
  }
}

/** Null where the server does not offer its lab. */
export async function loadDraft(game: string): Promise<Draft | null> {
  const [offer] = await Promise.all([loadOffer(), loadMessages('lab', 'variant', game)]);
  if (!offer.lab) return null;
  const parts = await Promise.all([
    api<Layout>(`/lab/games/${game}`),
    api<Data>(`/games/${game}/components`),
    pictures[`../games/${game}/LabPicture.svelte`](),
  ]);
  return new Draft(game, offer, ...parts);
}
