/** The submission's process. It has the student's code, and none of the teacher's. */
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { ALLOW_VARIABLE, readAllow } from "../../../catalogue/allow.js";
import { runLibrary } from "../../../runner/realm/library.js";
import type { Runtime } from "../../../runner/realm/runtime.js";
import { type Outcome, Peer, silenceOutput } from "./peer.js";

/** By the name under which the tests import each. */
type Modules = Record<string, () => Promise<object>>;

class Submission extends Peer {
  readonly #modules = new Map<string, Outcome>();

  async serve(bundle: string): Promise<never> {
    const modules: Modules = (await import(pathToFileURL(bundle).href)).default;
    for (const [name, load] of Object.entries(modules)) {
      // An object of a class is not copied, so its exports stay live.
      this.#modules.set(name, await settled(load().then((it) => Object.create(it))));
    }
    for (;;) {
      const { outcome, answer } = this.begin(this.receive());
      const { value } = outcome;
      answer(value instanceof Promise ? { ...(await settled(value)), isPromise: true } : outcome);
    }
  }

  protected override perform(operation: string, args: unknown[]): unknown {
    if (operation !== "import") return super.perform(operation, args);
    const { value, raised } = this.#modules.get(String(args[0])) ?? {};
    if (raised) throw value;
    return value;
  }

  protected hangUp(): never {
    process.exit(1);
  }

  protected locate({ stack = "" }: Error): string {
    const [, file, line] = /[\\/]files[\\/]([^\n]*?):(\d+):\d+/.exec(stack) ?? [];
    return file ? `${file}, line ${line}` : "";
  }
}

function settled(promise: Promise<unknown>): Promise<Outcome> {
  return promise.then(
    (value) => ({ value }),
    (value) => ({ value, raised: true }),
  );
}

const allow = readAllow(ALLOW_VARIABLE, (process.env[ALLOW_VARIABLE] ?? "").split(","));
let library: Runtime | undefined;

/** What the student's code gets when it imports gridarena. */
function gridarenaLibrary(entryPoint: string): object {
  library ??= runLibrary(createRequire(import.meta.url), allow);
  return library.exportsOf(entryPoint);
}

Object.assign(globalThis, { gridarenaLibrary });
silenceOutput();
process.setSourceMapsEnabled(true);
await new Submission().serve(JSON.parse(process.argv[2]).bundle);
