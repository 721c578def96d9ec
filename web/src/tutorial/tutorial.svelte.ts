import { api, explain } from '$/api/client';
import type { PositionAnswer } from '$/api/types';
import { amend, stored } from '$/browser/storage';
import { pause } from '$/browser/timing';
import { loadGame } from '$/games';
import { t } from '$/i18n/index.svelte';
import type { GameModule, Lesson } from '$/table/game-module';
import { Play, type GameSource, type Player } from '$/table/play.svelte';

const REPLY_PAUSE_MS = 900;

function position(game: string, lesson: Lesson, moves: string[]) {
  const { players, options, components, seed, opening } = lesson;
  const body = { players, options, components, seed, seat: 0, moves: [...opening, ...moves] };
  return api<PositionAnswer>(`/games/${game}/position`, body);
}

/** The moves of all seats that lead up to a step. */
function movesBefore({ steps }: Lesson, index: number): string[] {
  return steps
    .slice(0, index)
    .flatMap(({ moves = [], replies = [] }) => [moves, ...replies].flat());
}

/** Takes a learner through a game's lesson. The browser keeps the step, and the server nothing. */
export class Tutorial implements GameSource {
  readonly play: Play;
  readonly options;
  readonly components;
  /** Equal to the number of steps once the lesson is done. */
  index = $state(0);
  replying = $state(false);
  /** The moves of this step that the learner has sent. */
  #sent = $state(0);
  #moves: string[];

  private constructor(
    readonly game: string,
    readonly module: GameModule,
    index: number,
    first: PositionAnswer,
  ) {
    this.index = index;
    this.#moves = movesBefore(module.lesson, index);
    this.options = first.options;
    this.components = first.components;
    this.play = new Play(this, first);
  }

  static async of(game: string): Promise<Tutorial> {
    const module = await loadGame(game);
    const { lesson } = module;
    const kept = stored<Record<string, string | null>>('lessons', {})[game];
    const index = Math.max(
      0,
      lesson.steps.findIndex(({ id }) => id === kept),
    );
    const first = await position(game, lesson, movesBefore(lesson, index));
    return new Tutorial(game, module, index, first);
  }

  /** Makes the lesson open at its first step. */
  static forget(game: string): void {
    amend('lessons', { [game]: null });
  }

  get step(): Lesson['steps'][number] | undefined {
    return this.module.lesson.steps[this.index];
  }

  get script(): string[] {
    return this.step?.moves?.slice(this.#sent) ?? [];
  }

  get players(): Player[] {
    return Array.from({ length: this.module.lesson.players }, (_, seat) => ({
      name: t(seat ? 'lesson.rival' : 'lesson.learner', { number: seat }),
      bot: seat > 0,
      away: false,
    }));
  }

  preview(moves: string[]) {
    return position(this.game, this.module.lesson, [...this.#moves, ...moves]);
  }

  async send(moves: string[]): Promise<void> {
    await this.#make(moves);
    this.#sent += moves.length;
    if (!this.script.length) void this.next();
  }

  /** Plays the rivals' replies, slowly enough to follow, and goes to the next step. */
  async next(): Promise<void> {
    if (this.replying) return;
    this.replying = true;
    const before = this.#moves;
    try {
      for (const turn of this.step?.replies ?? []) {
        await pause(REPLY_PAUSE_MS);
        await this.#make(turn);
      }
      this.index += 1;
      amend('lessons', { [this.game]: this.step?.id ?? null });
      this.#sent = 0;
      this.play.notice = null;
      this.play.putDown();
    } catch (error) {
      this.#moves = before;
      this.play.notice = explain(error);
    } finally {
      this.replying = false;
    }
  }

  async #make(moves: string[]): Promise<void> {
    this.play.show(await this.preview(moves));
    this.#moves = [...this.#moves, ...moves];
  }
}
