/** Environments that are stepped together. Python calls the public methods, through its handle. */

import type { CatalogueEntry, Screen } from "../../catalogue/entry.js";
import type { Seed } from "../../core/randomness/random.js";
import { checkReplayPath, saveReplay } from "../../files/files.js";
import { WithPayload } from "../transport/routes.js";
import type { Environment, Wait } from "./environment.js";
import { replayOf } from "./episode.js";
import { NO_FLAGS } from "./options.js";
import type { Rows } from "./rows.js";

const SCREEN: Screen = { columns: Infinity, rows: Infinity, unicode: true, color: false };

export interface Parts {
  readonly entry: CatalogueEntry;
  readonly environments: readonly Environment[];
  /** Each environment's learners in turn. */
  readonly rows: Rows;
  /** A new episode starts in the step that ends the last, rather than in place of the next step. */
  readonly resetsAtOnce: boolean;
  readonly actionCount: number;
  stopRivals(): void;
}

export class Batch {
  readonly #parts: Parts;
  /** By row. As floats, which no wrong number can wrap round into a right one. */
  readonly #choices: Float64Array;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#choices = new Float64Array(parts.rows.list.length);
  }

  /** Resets the environments that are listed. A null seed goes on to its last seed's next board. */
  async reset(seeds: readonly [index: number, seed: Seed | null][]): Promise<WithPayload> {
    const { environments, rows } = this.#parts;
    await this.#all(seeds.map(([index, seed]) => environments[index].reset(seed)));
    return new WithPayload(null, rows.reply());
  }

  /**
   * `payload` has an action for each row. If one is out of range, the answer is that action, and
   * nothing has moved. If the batch resets at once, the rows that were replaced end the reply.
   */
  async step(_request: null, payload: Buffer): Promise<WithPayload | number> {
    const { environments, rows, resetsAtOnce, actionCount } = this.#parts;
    const choices = this.#choices;
    // A payload may start at any byte, where a Float64Array cannot.
    payload.copy(new Uint8Array(choices.buffer));
    const bad = choices.find((choice) => choice < 0 || choice >= actionCount);
    if (bad !== undefined) return bad;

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
    // Once the reply has gone, while Python is busy with it.
    setImmediate(() => {
      for (const environment of environments) environment.dealAhead();
    });
    return new WithPayload(null, rows.reply());
  }

  /** Each environment's board, as line mode draws it, less the blank lines that part its turns. */
  draw(): string[] {
    const { entry, environments } = this.#parts;
    return environments.map(({ match }) =>
      entry.textView(match.board, NO_FLAGS, SCREEN).draw(match.state).replace(/^\n+/, ""),
    );
  }

  async saveReplay({ index, path }: { index: number; path: string }): Promise<void> {
    checkReplayPath(path);
    saveReplay(path, await replayOf(this.#parts.environments[index].lastPlayed));
  }

  release(): void {
    this.#parts.stopRivals();
  }

  #stepEach(): Wait[] {
    const { environments } = this.#parts;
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
    for (const environment of this.#parts.environments) environment.checkRival();
  }
}
