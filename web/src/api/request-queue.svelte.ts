import { explain } from './client';

/** The requests made from a form: one at a time and in order, with a failure kept in words. */
export class RequestQueue {
  busy = $state(false);
  error = $state<string | null>(null);

  #last: { wish: unknown; done: Promise<void> } | null = null;

  /**
   * `wish` tells a form's requests apart. The one that is already on its way is not made twice,
   * as by a double click; any other waits its turn, so that nothing a person does is lost.
   */
  async run(act: () => Promise<unknown>, wish: unknown = 'submit'): Promise<void> {
    const before = this.#last;
    if (before && before.wish === wish) return before.done;
    if (!before) this.error = null;
    this.busy = true;
    // With nothing to wait for, `act` starts within the gesture, which a download may need.
    const done = (before ? before.done.then(act) : (async () => act())()).then(
      () => {},
      (error) => void (this.error = explain(error)),
    );
    this.#last = { wish, done };
    await done;
    if (this.#last.done === done) [this.#last, this.busy] = [null, false];
  }
}
