// One seat's answers. The browser keeps what has been typed until the server has it.

import { api } from '$/api/client';
import type { Feedback, FeedbackForm } from '$/api/schema';
import { amend, stored } from '$/browser/storage';
import { BLANK } from './questions';

export class Answers {
  readonly question: string;
  sent: Feedback | null;
  typed: Feedback;
  editing: boolean;

  private constructor(
    private readonly path: string,
    private readonly token: string | null,
    form: FeedbackForm,
  ) {
    const unsent = stored<Record<string, Feedback | undefined>>('feedback', {})[path];
    this.question = form.question;
    this.sent = $state.raw(form.feedback);
    this.typed = $state.raw({ ...BLANK, ...(unsent ?? form.feedback) });
    this.editing = $state(Boolean(unsent) || !form.feedback);
  }

  static async load(table: string, seat: number, token: string | null): Promise<Answers> {
    const path = `/tables/${table}/seats/${seat}/feedback`;
    return new Answers(path, token, await api<FeedbackForm>(path, undefined, token));
  }

  get isBlank(): boolean {
    return Object.values({ ...this.typed, comment: this.typed.comment.trim() }).every((v) => !v);
  }

  change(changes: Partial<Feedback>): void {
    this.typed = { ...this.typed, ...changes };
    amend('feedback', { [this.path]: this.typed });
  }

  async send(): Promise<void> {
    const { typed } = this;
    this.sent = (await api<FeedbackForm>(this.path, typed, this.token)).feedback;
    // What was typed while that was on its way is still to be sent.
    if (this.typed !== typed) return;
    amend('feedback', { [this.path]: undefined });
    this.editing = false;
  }
}
