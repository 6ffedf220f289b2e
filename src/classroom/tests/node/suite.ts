/**
 * What the tests get as `node:test`. Node's own runner reports later, and so could not tell which
 * test is the one that never ends.
 */
import assert from "node:assert";
import { mock } from "node:test";

type Body = (context: object, done?: (error?: unknown) => void) => unknown;
type Hook = "before" | "beforeEach" | "afterEach" | "after";
type Hooks = Record<Hook, Body[]>;

export interface Test {
  readonly name: string;
  run(): Promise<void>;
}

export class Suite {
  readonly tests: Test[] = [];
  /** The suites that are being declared, from the outermost. */
  #open: { readonly name: string; readonly hooks: Hooks }[] = [{ name: "", hooks: noHooks() }];

  /** The module's exports. */
  get exports(): object {
    const test = declarer((name, body) => this.#add(name, body));
    const describe = declarer((name, body) => {
      this.#open = [...this.#open, { name, hooks: noHooks() }];
      body({});
      this.#open = this.#open.slice(0, -1);
    });
    const hooks = (Object.keys(noHooks()) as Hook[]).map((hook) => [
      hook,
      (body: Body) => this.#open.at(-1)?.hooks[hook].push(body),
    ]);
    const named = { test, it: test, describe, suite: describe, mock, ...Object.fromEntries(hooks) };
    return Object.assign(test, named);
  }

  #add(title: string, body: Body): void {
    const open = this.#open;
    const path = [...open.slice(1).map(({ name }) => name), title].join(" > ");
    let name = path;
    for (let count = 2; this.tests.some((test) => test.name === name); count++)
      name = `${path} (${count})`;
    const run = async (): Promise<void> => {
      for (const { hooks } of open)
        for (const hook of [...hooks.before.splice(0)]) await perform(hook);
      try {
        for (const hook of open.flatMap(({ hooks }) => hooks.beforeEach)) await perform(hook);
        await perform(body);
      } finally {
        for (const hook of open.toReversed().flatMap(({ hooks }) => hooks.afterEach))
          await perform(hook);
      }
    };
    this.tests.push({ name, run });
  }
}

function noHooks(): Hooks {
  return { before: [], beforeEach: [], afterEach: [], after: [] };
}

/** Takes a name, options and a body, in the ways that Node does. A skipped test is left out. */
function declarer(add: (name: string, body: Body) => unknown): object {
  const declare = (...args: unknown[]): unknown => {
    const body = args.find((arg) => typeof arg === "function") as Body | undefined;
    const { skip, todo } = (args.find((arg) => typeof arg === "object") ?? {}) as Record<
      string,
      unknown
    >;
    const name = typeof args[0] === "string" ? args[0] : (body?.name ?? "");
    return body && !skip && !todo ? add(name, body) : undefined;
  };
  return Object.assign(declare, { only: declare, skip() {}, todo() {} });
}

/** A test's subtests are a part of it. */
async function perform(body: Body): Promise<void> {
  const subtests: Promise<unknown>[] = [];
  const test = declarer((_, inner) => {
    const subtest = perform(inner);
    subtests.push(subtest);
    return subtest.catch(() => {});
  });
  const skip = (): never => assert.fail("it was skipped");
  const context = { test, assert, mock, skip, todo: skip, diagnostic() {} };
  if (body.length < 2) await body(context);
  else
    await new Promise<void>((resolve, reject) =>
      body(context, (error) => (error ? reject(error) : resolve())),
    );
  await Promise.all(subtests);
}
