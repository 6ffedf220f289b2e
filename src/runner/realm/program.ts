/** A bot's bundle, compiled once for any number of realms. */
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { constants, Script } from "node:vm";
import type { Bundle } from "../loading/bundle.js";

const INLINE_MAP = "//# sourceMappingURL=data:application/json;base64,";

/** A place in the author's files. Lines and columns count from 1. */
export interface Origin {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export class Program {
  readonly bundle: Bundle;
  readonly code: string;
  readonly script: Script;
  #sourceMap?: SourceMap;

  constructor(bundle: Bundle) {
    this.bundle = bundle;
    this.code = readFileSync(bundle.path, "utf8");
    this.script = new Script(this.code, {
      filename: bundle.path,
      importModuleDynamically: bundle.importsNode
        ? constants?.USE_MAIN_CONTEXT_DEFAULT_LOADER
        : undefined,
    });
  }

  /** Turns each place in the bundle, as a stack trace gives it, into one in the author's files. */
  inOwnFiles(text: string): string {
    const [first, ...rest] = text.split(`${this.bundle.path}:`);
    const place = (_: string, line: string, column: string): string => {
      const origin = this.originOf(Number(line), Number(column));
      return origin ? `${origin.file}:${origin.line}:${origin.column}` : "gridarena:bundle";
    };
    return first + rest.map((after) => after.replace(/^(\d+):(\d+)/, place)).join("");
  }

  /** Nothing for code that the bundler has added. */
  originOf(line: number, column: number): Origin | undefined {
    this.#sourceMap ??= this.#readMap();
    const entry = this.#sourceMap.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry) || !entry.originalSource) return undefined;
    const source = new URL(entry.originalSource, pathToFileURL(this.bundle.path));
    if (source.protocol !== "file:" || source.pathname.endsWith("gridarena:entry"))
      return undefined;
    const file = fileURLToPath(source);
    return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  }

  #readMap(): SourceMap {
    const base64 = this.code.slice(this.code.lastIndexOf(INLINE_MAP) + INLINE_MAP.length);
    return new SourceMap(JSON.parse(Buffer.from(base64, "base64").toString()));
  }
}
