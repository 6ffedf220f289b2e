/** The program that serves the engine to a Python program. It is an inner detail, not a promise. */
import type { Order } from "./envs/open.js";
import { serve } from "./transport/serve.js";

serve({
  version: () => process.versions.node,
  openEnvs: async (order: Order) => (await import("./envs/open.js")).openBatch(order),
});
