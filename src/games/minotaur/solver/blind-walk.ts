import { aimsOnTurn } from "../rules/steps.js";
import { AIM_CHANCES, EXIT_CELL, type Model, WAYS } from "./model.js";

/**
 * The chance to survive a shortest path. It follows the chance that the hero is alive and the
 * minotaur has each cell and heading, at `cell * WAYS + heading`.
 */
export function blindEscapeProbability(model: Model): number {
  let chances: Float64Array = new Float64Array(model.size * WAYS);
  for (const cell of model.minotaurStarts) chances[cell * WAYS] = 1 / model.minotaurStarts.length;
  aimAgain(chances, model.aimsAt(model.start));

  let hero = model.towardsExit(model.start);
  for (let turn = 1; hero !== EXIT_CELL; turn++) {
    chances.fill(0, hero * WAYS, (hero + 1) * WAYS);
    if (aimsOnTurn(turn)) aimAgain(chances, model.aimsAt(hero));
    chances = afterStep(chances, model).fill(0, hero * WAYS, (hero + 1) * WAYS);
    hero = model.towardsExit(hero);
  }
  return chances.reduce((total, chance) => total + chance, 0);
}

function aimAgain(chances: Float64Array, aims: Uint8Array): void {
  for (let cell = 0; cell < aims.length; cell++) {
    let here = 0;
    for (let way = 0; way < WAYS; way++) here += chances[cell * WAYS + way];
    for (let way = 0; way < WAYS; way++) {
      chances[cell * WAYS + way] = here * AIM_CHANCES[aims[cell] * WAYS + way];
    }
  }
}

function afterStep(chances: Float64Array, { minotaurSteps }: Model): Float64Array {
  const next = new Float64Array(chances.length);
  for (let index = 0; index < chances.length; index++) {
    next[minotaurSteps[index] * WAYS + (index % WAYS)] += chances[index];
  }
  return next;
}
