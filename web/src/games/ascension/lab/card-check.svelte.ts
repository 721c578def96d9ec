// What the game makes of the card that is being built.

import { ask, explain } from '$/api/client';
import { t } from '$/i18n/index.svelte';
import type { CardFault, CardRow, CheckedCard, Face, Vocabulary, WrittenStep } from '../schema';

const PAUSE_MS = 150;

const written = (steps: WrittenStep[]) =>
  steps.map(({ verb, count, target }) => `${verb} ${count} ${target}`).join('; ');

export class CardCheck {
  vocabulary = $state.raw<Vocabulary>();
  /** The card when it was last sound, which is what the picture shows. */
  shown = $state.raw<{ card: CardRow; face: Face }>();
  fault = $state.raw<CardFault | null>(null);
  /** Why there is no answer. */
  error = $state<string | null>(null);
  /** The steps in the menus, and the text that they stand for. Menus can make a wrong card too. */
  #menus = $state.raw<{ does: string; steps: WrittenStep[] }>();
  #answeredFor = $state<string>();
  #tries = $state(0);
  #pause = 0;

  /** Follows the row. Make it in a component. */
  constructor(readonly row: CardRow) {
    $effect(() => {
      const { name, id, does = '', when, needs, text, art } = row;
      const card = {
        name: name.trim() || t('ascension.lab.new'),
        id,
        does,
        when,
        needs,
        text,
        art,
      };
      const stop = new AbortController();
      void this.#tries;
      const timer = setTimeout(() => this.#check(card, stop.signal), this.#pause);
      this.#pause = PAUSE_MS;
      return () => {
        stop.abort();
        clearTimeout(timer);
      };
    });
  }

  /** Whether the text has a mistake that the menus did not make, and so cannot show. */
  get mistyped(): boolean {
    return this.fault !== null && this.row.does !== this.#menus?.does;
  }

  get steps(): WrittenStep[] | undefined {
    return this.#menus?.steps;
  }

  set steps(steps: WrittenStep[]) {
    this.#menus = { does: written(steps), steps };
    this.row.does = this.#menus.does;
  }

  /** Whether `fault` is about the steps as they are now. */
  get current(): boolean {
    return this.#answeredFor === this.row.does;
  }

  retry(): void {
    this.#tries += 1;
  }

  async #check(card: { does: string }, outdated: AbortSignal): Promise<void> {
    try {
      const [vocabulary, answer] = await Promise.all([
        this.vocabulary ?? ask<Vocabulary>('ascension', 'vocabulary', {}),
        ask<CheckedCard>('ascension', 'card', { card }),
      ]);
      this.vocabulary = vocabulary;
      if (outdated.aborted) return;
      [this.fault, this.error, this.#answeredFor] = [answer.fault, null, card.does];
      if (!answer.card || !answer.face) return;
      this.shown = { card: answer.card, face: answer.face };
      this.#menus = { does: card.does, steps: answer.face.steps };
    } catch (error) {
      if (!outdated.aborted) this.error = explain(error);
    }
  }
}
