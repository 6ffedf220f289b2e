/** All that the worker can be asked. Each takes plain data, and gives plain data. */
import { championsMove } from "../../arena/review/opinion.js";
import { reviewReplay } from "../../games/index.js";
import * as mines from "../games/mines/tasks.js";
import * as minotaur from "../games/minotaur/tasks.js";
import { botActions, deal, watch } from "./game-tasks.js";

export const TASKS = {
  deal,
  watch,
  botActions,
  reviewReplay,
  championsMove,
  ...mines,
  ...minotaur,
};

export type Tasks = typeof TASKS;
