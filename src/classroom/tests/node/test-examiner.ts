/** The teacher's process. It runs the tests, and alone tells the host what passed. */
import { AssertionError } from "node:assert";
import { writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { createRandom } from "../../../core/randomness/random.js";
import { Peer, silenceOutput } from "./peer.js";
import { Suite } from "./suite.js";

const LONGEST_DETAIL = 1000;
/** Through any of these, a submission could run code here. */
const PRIVATE = /^(_|constructor$|prototype$|caller$|arguments$)/;

interface Settings {
  /** The tests, bundled. */
  readonly file: string;
  readonly seed: string;
  /** Without it, the tests are only listed. */
  readonly wanted?: readonly string[];
  /** Why each of these modules cannot be had. */
  readonly absent?: Readonly<Record<string, string>>;
}

/** Trusts nothing that the submission's process sends. */
class Examiner extends Peer {
  protected override perform(operation: string, args: unknown[]): unknown {
    const isField = !["call", "new", "keys", "items", "instanceof"].includes(operation);
    if (isField && typeof args[1] !== "string") this.hangUp();
    const isRefused = isField && PRIVATE.test(String(args[1]));
    // A function may be one that the whole process shares.
    const isShared = operation === "set" && typeof args[0] === "function";
    return isRefused || isShared ? undefined : super.perform(operation, args);
  }

  protected hangUp(): never {
    report({ lost: true });
    process.exit(1);
  }

  protected locate(): string {
    return "";
  }
}

const { file, seed, wanted, absent = {} }: Settings = JSON.parse(process.argv[2]);
const examiner = new Examiner();
const suite = new Suite();
const unloaded: (string | undefined)[] = [];
let isCollecting = true;
/** Why the current test fails, even if it catches the error. */
let failure: string | undefined;

function report(fields: object): void {
  writeSync(2, `${JSON.stringify(fields)}\n`);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `it threw ${inspect(error)}`;
  if (error instanceof AssertionError) {
    const { generatedMessage, operator, expected, actual, message } = error;
    if (!generatedMessage || !/^(deep)?(strict)?equal$/i.test(operator)) return message;
    const [wish, result] = [expected, actual].map((it) => inspect(it, { breakLength: Infinity }));
    return `expected ${wish}, but got ${result}`;
  }
  const place = "place" in error && error.place ? ` (${error.place})` : "";
  return `${error.name}: ${error.message}${place}`;
}

/** What the submission lacks. Only the tests that use it fail. */
function lacking(reason: string): unknown {
  const use = (): object => {
    if (isCollecting) return standIn;
    failure = reason;
    throw new Error(reason);
  };
  const get = (_: unknown, key: string | symbol): unknown =>
    key === Symbol.toPrimitive ? () => "" : key === "then" ? undefined : use();
  const standIn: object = new Proxy(class {}.bind(null), { get, apply: use, construct: use });
  return standIn;
}

function studentModule(name: string): object {
  let problem: string | undefined = wanted ? absent[name] : "";
  let remote: Record<string, unknown> = {};
  try {
    if (problem === undefined) remote = examiner.ask("import", name) as typeof remote;
  } catch (error) {
    problem = `${name} could not be imported: ${describe(error)}`;
  }
  unloaded.push(problem);
  const get = (_: unknown, key: string | symbol): unknown => {
    if (key === "__esModule") return true;
    if (typeof key === "symbol" || key === "then") return undefined;
    if (problem === undefined && key in remote) return remote[key];
    if (!isCollecting) failure = problem ?? `${name} does not export ${key}`;
    return lacking(problem ?? `${name} does not export ${key}`);
  };
  // The bundler copies a module's own fields, but keeps its prototype.
  return Object.create(new Proxy({}, { get }));
}

silenceOutput();
const random = createRandom(seed);
Math.random = () => random.float();
Object.assign(globalThis, { gridarenaTests: { studentModule, exports: suite.exports } });
process.on("unhandledRejection", (error) => {
  failure ??= describe(error);
});
try {
  await import(pathToFileURL(file).href);
} catch (error) {
  report({ fault: describe(error) });
  process.exit(1);
}
isCollecting = false;
report({ tests: suite.tests.map(({ name }) => name) });
for (const { name, run } of suite.tests.filter((test) => wanted?.includes(test.name))) {
  failure = undefined;
  report({ start: name });
  const thrown = await run().then(() => undefined, describe);
  const detail = (unloaded.every(Boolean) ? unloaded[0] : undefined) ?? failure ?? thrown;
  report({
    finish: name,
    detail: detail === undefined ? null : detail.slice(0, LONGEST_DETAIL) || "it failed",
  });
}
process.exit(0);
