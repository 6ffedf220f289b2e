/** What a bot can import: the package's own entry points, as on the command line. */
import * as gridarena from "../../../api/gridarena.js";
import * as mines from "../../../api/mines.js";
import * as minotaur from "../../../api/minotaur.js";
import * as pyrat from "../../../api/pyrat.js";

export const LIBRARIES: ReadonlyMap<string, object> = new Map<string, object>([
  ["gridarena", gridarena],
  ["gridarena/minotaur", minotaur],
  ["gridarena/mines", mines],
  ["gridarena/pyrat", pyrat],
]);
