/** Tells a bot that needs Node from one that needs only the language, and so only a realm. */
import { runInNewContext } from "node:vm";

/** What realm/realm.ts gives every realm. */
const OFFERED = ["performance.now", "performance.timeOrigin", "process.env", "structuredClone"];
/** These can name any global at run time, or else need the event loop. */
const UNPREDICTABLE = [
  ...["require", "globalThis", "eval", "Function"],
  ...["WebAssembly", "Atomics.waitAsync", "FinalizationRegistry"],
];
/** What Node adds to the language's own objects. */
const ADDED = ["Symbol.dispose", "Symbol.asyncDispose", "console.Console"];
const SIGN = "gridarenaUsesNode";

/** `code` is a module with no imports left. In doubt, it uses Node. */
export async function usesNode(code: string): Promise<boolean> {
  const { transform } = await import("esbuild");
  const standard = new Set(runInNewContext("Object.getOwnPropertyNames(globalThis)"));
  const ofNode = Object.getOwnPropertyNames(globalThis).filter(
    (name) => !standard.has(name) && /^\w+$/.test(name),
  );
  // The bundler replaces a name only where it is the global, and no variable or member.
  const define = Object.fromEntries([
    ...[...ofNode, ...ADDED, ...UNPREDICTABLE].map((name) => [name, SIGN]),
    ...OFFERED.map((name) => [name, "offered"]),
  ]);
  const marked = await transform(code, { define, minifyWhitespace: true, legalComments: "none" });
  return marked.code.includes(SIGN) || /\bimport\(/.test(marked.code);
}
