/** The program that serves the engine to a Python program. It is an inner detail, not a promise. */

import type { CommandOrder } from "./command.js";
import type { Order } from "./envs/open.js";
import { GAME_ROUTES } from "./game/routes.js";
import type { SketchOrder } from "./sketch.js";
import { serve } from "./transport/serve.js";

/** Python says why, if this leaves at once. */
const OLDEST_NODE = 20;
if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) process.exit(1);

void serve({
  ...GAME_ROUTES,
  readSketch: async (order: SketchOrder) => (await import("./sketch.js")).readSketch(order),
  runCommand: async (order: CommandOrder) => (await import("./command.js")).runCommand(order),
  openEnvs: async (order: Order) => (await import("./envs/open.js")).openBatch(order),
});
