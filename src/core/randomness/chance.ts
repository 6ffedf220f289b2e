/** Chance that writes its draws down, and chance that reads them back. */
import { InputError } from "../errors.js";
import type { Chance } from "./random.js";

export class RecordingChance implements Chance {
  readonly draws: number[] = [];
  readonly #source: Chance;

  constructor(source: Chance) {
    this.#source = source;
  }

  int(count: number): number {
    const draw = this.#source.int(count);
    this.draws.push(draw);
    return draw;
  }

  /** A clone only imagines play, so its draws stay off the record. */
  clone(): Chance {
    return this.#source.clone();
  }
}

/** Makes its source at the first draw, since seeding costs time and most games never draw. */
export class LazyChance implements Chance {
  readonly #create: () => Chance;
  #source?: Chance;

  constructor(create: () => Chance) {
    this.#create = create;
  }

  int(count: number): number {
    this.#source ??= this.#create();
    return this.#source.int(count);
  }

  clone(): Chance {
    return this.#source?.clone() ?? new LazyChance(this.#create);
  }
}

export class ReplayingChance implements Chance {
  readonly #draws: readonly number[];
  #used: number;

  constructor(draws: readonly number[], used = 0) {
    this.#draws = draws;
    this.#used = used;
  }

  get unused(): number {
    return this.#draws.length - this.#used;
  }

  int(count: number): number {
    if (this.unused === 0) throw new InputError("the game needs more chance events than are saved");
    const draw = this.#draws[this.#used++];
    if (draw >= count) throw new InputError(`chance event ${this.#used} is out of range`);
    return draw;
  }

  clone(): Chance {
    return new ReplayingChance(this.#draws, this.#used);
  }
}
