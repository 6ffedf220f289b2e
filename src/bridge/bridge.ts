/** The program that serves the engine to a Python program. It is an inner detail, not a promise. */
import { serve } from "./transport/serve.js";

serve({
  version: () => process.versions.node,
});
