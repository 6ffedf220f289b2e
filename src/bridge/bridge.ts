/** The program that serves the engine to a Python program. It is an inner detail, not a promise. */

import type { CommandRequest } from "./command.js";
import type { BatchRequest } from "./envs/open.js";
import { checkMaze, makeMaze } from "./game/boards.js";
import type { FrameRequest } from "./game/frame.js";
import { openPage } from "./game/pages.js";
import { checkBuiltIn, startGame } from "./game/python-game.js";
import type { SketchRequest } from "./sketch.js";
import { serve } from "./transport/serve.js";

/** Python says why, if this leaves at once. */
const OLDEST_NODE = 20;
if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) process.exit(1);

void serve({
  ping: () => null,
  makeMaze,
  checkMaze,
  checkBuiltIn,
  startGame,
  openPage,
  drawFrame: async (request: FrameRequest) => (await import("./game/frame.js")).drawFrame(request),
  readSketch: async (request: SketchRequest) => (await import("./sketch.js")).readSketch(request),
  runCommand: async (request: CommandRequest) => (await import("./command.js")).runCommand(request),
  openEnvs: async (request: BatchRequest) => (await import("./envs/open.js")).openBatch(request),
});
