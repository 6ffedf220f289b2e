import type { Atlas } from "./atlas.js";
import { NONE } from "./region.js";
import type { Position } from "./styles.js";

/** A rat in an imagined race. It leaves `place` at `time`, and reaches `target` at `arrival`. */
export class Runner implements Position {
  place = 0;
  time = 0;
  target = NONE;
  arrival = 0;
  /** How many targets it has considered in this race. */
  choices = 0;
  /** Over all races, as a measure of work. */
  stepsWalked = 0;
  /** What a cheese that it eats adds to the champion's lead. */
  readonly worth: number;
  readonly #atlas: Atlas;
  readonly #start: Position;

  constructor(atlas: Atlas, start: Position, worth: number) {
    this.worth = worth;
    this.#atlas = atlas;
    this.#start = start;
  }

  restart(target: number): void {
    this.place = this.#start.place;
    this.time = this.#start.time;
    this.choices = 1;
    this.headFor(target);
  }

  headFor(cheese: number): void {
    this.target = cheese;
    this.arrival = this.time + this.#atlas.distance(this.place, cheese);
  }

  /** Walks towards the target until `time`, and on to the end of any mud that it is then in. */
  walkUntil(time: number): void {
    const atlas = this.#atlas;
    if (this.arrival === time) {
      this.place = atlas.places[this.target];
      this.time = time;
    }
    while (this.time < time) {
      this.place = atlas.step(this.place, this.target);
      this.time = this.arrival - atlas.distance(this.place, this.target);
      this.stepsWalked++;
    }
  }
}
