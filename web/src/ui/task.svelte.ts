import { explain } from '$/api';

/** A request made from a form: one at a time, with its failure kept in words. */
export class Task {
  busy = $state(false);
  fault = $state<string | null>(null);

  async run(act: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.fault = null;
    try {
      await act();
    } catch (error) {
      this.fault = explain(error);
    } finally {
      this.busy = false;
    }
  }
}
