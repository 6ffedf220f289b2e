/** Environments that are stepped together. Python calls the public methods, through its handle. */

import type { CatalogueEntry, Screen } from "../../catalogue/entry.js";
import { NO_FLAGS } from "../../catalogue/flags.js";
import type { Seed } from "../../core/randomness/random.js";
import { checkReplayPath, saveReplay } from "../../files/files.js";
import type { Environment, Wait } from "./environment.js";
import type { Rows } from "./rows.js";

const SCREEN: Screen = { columns: Infinity, rows: Infinity, unicode: true, color: false };

export interface BatchSetup {
  readonly entry: CatalogueEntry;
  readonly environments: readonly Environment[];
  /** Each environment's learners in turn. */
  readonly rows: Rows;
  /** A new episode starts in the step that ends the last, rather than in place of the next step. */
  readonly resetsAtOnce: boolean;
  stopOpponents(): void;
}

export class Batch {
  readonly #setup: BatchSetup;
  /** By row. */
  readonly #choices: Int32Array;
  /** The last request was a step, so another is likely. */
  #hasStepped = false;

  constructor(setup: BatchSetup) {
    this.#setup = setup;
    this.#choices = new Int32Array(setup.rows.list.length);
  }

  /** Resets the environments that are listed. A null seed goes on to its last seed's next board. */
  async reset(seeds: readonly [index: number, seed: Seed | null][]): Promise<Uint8Array> {
    const { environments, rows } = this.#setup;
    await this.#all(seeds.map(([index, seed]) => environments[index].reset(seed)));
    return rows.reply();
  }

  /** `payload` has each row's action. Rows that a new episode replaced at once end the reply. */
  async step(_request: null, payload: Buffer): Promise<Uint8Array> {
    const { environments, rows, resetsAtOnce } = this.#setup;
    // A payload may start at any byte, where an Int32Array cannot.
    payload.copy(new Uint8Array(this.#choices.buffer));
    await this.#all(this.#stepEach());
    if (resetsAtOnce) {
      const waits: Wait[] = [];
      for (let index = 0; index < environments.length; index++) {
        if (!environments[index].done) continue;
        rows.keep(index);
        waits.push(environments[index].next());
      }
      await this.#all(waits);
    }
    this.#hasStepped = true;
    return rows.reply();
  }

  afterReply(): void {
    if (!this.#hasStepped) return;
    this.#hasStepped = false;
    for (const environment of this.#setup.environments) environment.workAhead();
  }

  /** Each environment's board, as line mode draws it, less the blank lines that part its turns. */
  draw(): string[] {
    const { entry, environments } = this.#setup;
    return environments.map(({ position: { board, state } }) =>
      entry.textView(board, NO_FLAGS, SCREEN).draw(state).replace(/^\n+/, ""),
    );
  }

  async saveReplay({ index, path }: { index: number; path: string }): Promise<void> {
    checkReplayPath(path);
    saveReplay(path, await this.#setup.environments[index].replay());
  }

  release(): void {
    this.#setup.stopOpponents();
  }

  #stepEach(): Wait[] {
    const { environments } = this.#setup;
    const learnersEach = this.#choices.length / environments.length;
    const waits: Wait[] = [];
    for (let index = 0; index < environments.length; index++) {
      const each = environments[index];
      const wait = each.done ? each.reset() : each.step(this.#choices, index * learnersEach);
      if (wait) waits.push(wait);
    }
    return waits;
  }

  async #all(waits: readonly Wait[]): Promise<void> {
    if (waits.length === 0) return;
    await Promise.all(waits);
    // A forfeit ends a game, and the end of a game is waited for.
    for (const environment of this.#setup.environments) environment.checkOpponent();
  }
}
