/** Environments that are stepped together. Python calls the public methods, through its handle. */
import { checkReplayPath, saveReplay } from "../../arena/files/files.js";
import type { CatalogueEntry, Screen } from "../../catalogue/entry.js";
import type { Seed } from "../../core/randomness/random.js";
import { WithPayload } from "../transport/routes.js";
import type { Environment } from "./environment.js";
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
  stopRivals(): void;
}

export class Batch {
  readonly #parts: Parts;
  readonly #actions: Int32Array;
  readonly #learnersEach: number;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#actions = new Int32Array(parts.rows.list.length);
    this.#learnersEach = parts.rows.list.length / parts.environments.length;
  }

  /** Resets the environments that are listed. A null seed goes on to its last seed's next board. */
  async reset(
    seeds: readonly (readonly [index: number, seed: Seed | null])[],
  ): Promise<WithPayload> {
    await this.#all(seeds.map(([index, seed]) => this.#restart(index, seed)));
    return new WithPayload(null, this.#parts.rows.reply());
  }

  /** `payload` has an action for each row. If it resets at once, the rows that were replaced follow. */
  async step(_request: null, payload: Buffer): Promise<WithPayload> {
    const { environments, rows, resetsAtOnce } = this.#parts;
    // A payload may start at any byte, where an Int32Array cannot.
    payload.copy(new Uint8Array(this.#actions.buffer));
    await this.#all(
      environments.map((environment, index) =>
        environment.done
          ? this.#restart(index, null)
          : environment.step(this.#actions, index * this.#learnersEach),
      ),
    );
    if (resetsAtOnce) {
      const ended = [...environments.keys()].filter((index) => environments[index].done);
      for (const index of ended) rows.keep(index);
      await this.#all(ended.map((index) => environments[index].reset()));
    }
    return new WithPayload(null, rows.reply());
  }

  /** Each environment's board, as line mode draws it. */
  draw(): string[] {
    const { entry, environments } = this.#parts;
    return environments.map(({ match }) =>
      entry.textView(match.board, NO_FLAGS, SCREEN).draw(match.state),
    );
  }

  saveReplay({ index, path }: { index: number; path: string }): void {
    checkReplayPath(path);
    saveReplay(path, this.#parts.environments[index].lastPlayed.replay());
  }

  release(): void {
    this.#parts.stopRivals();
  }

  #restart(index: number, seed: Seed | null): Promise<void> {
    const { rows, environments } = this.#parts;
    for (let row = index * this.#learnersEach; row < (index + 1) * this.#learnersEach; row++) {
      rows.list[row].reward[0] = 0;
      rows.list[row].status[0] = 0;
    }
    return environments[index].reset(seed);
  }

  async #all(moves: readonly Promise<void>[]): Promise<void> {
    await Promise.all(moves);
    for (const environment of this.#parts.environments) environment.checkRival();
  }
}
