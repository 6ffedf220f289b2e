/**
 * Measures a course server on the loopback, through the built command. It needs Linux.
 * Usage: npm run bench:server -- [STUDENTS] [rush|ladder]
 */
import { withWorkFolder } from "../src/runner/process/cleanup.js";
import { measureLadder } from "./server/ladder.js";
import { measureRush } from "./server/rush.js";

const [count = "300", part] = process.argv.slice(2);
if (part !== "ladder") await withWorkFolder((folder) => measureRush(folder, Number(count)));
if (part !== "rush") await measureLadder(Number(count));
