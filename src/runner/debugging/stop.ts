/** A script bot that has stopped, as its author sees it: in their own files, and not in the bundle. */
import { readFileSync } from "node:fs";
import type { Debugger } from "node:inspector";
import type { Session } from "node:inspector/promises";
import { relative } from "node:path";
import type { Origin } from "../realm/program.js";
import { SHOW } from "./inspector.js";

export interface OwnFrame extends Origin {
  readonly call: Debugger.CallFrame;
}

export class Stop {
  readonly #session: Session;
  /** The innermost is first. */
  readonly #frames: readonly OwnFrame[];

  constructor(session: Session, frames: readonly OwnFrame[]) {
    this.#session = session;
    this.#frames = frames;
  }

  /** The place, and `reach` lines on each side of it. */
  list(reach: number): string {
    const { file, line } = this.#frames[0];
    const first = Math.max(1, line - reach);
    const lines = readFileSync(file, "utf8")
      .split(/\r?\n/)
      .slice(first - 1, line + reach)
      .map((text, index) => {
        const number = first + index;
        return `${number === line ? ">" : " "}${String(number).padStart(4)}  ${text}`;
      });
    return [`break in ${describe(this.#frames[0])}`, ...lines].join("\n");
  }

  backtrace(): string {
    return this.#frames.map(describe).join("\n");
  }

  async evaluate(code: string): Promise<string> {
    const { result } = await this.#session.post("Debugger.evaluateOnCallFrame", {
      callFrameId: this.#frames[0].call.callFrameId,
      expression: `globalThis[Symbol.for("${SHOW}")](eval(${JSON.stringify(code)}))`,
      silent: true,
    });
    // An error's stack would be of the evaluation, and not of the bot.
    return String(result.value ?? result.description).replace(/\n\s+at .*/g, "");
  }
}

function describe({ file, line, call }: OwnFrame): string {
  const place = `${relative(".", file)}:${line}`;
  return call.functionName ? `${place}, in ${call.functionName}` : place;
}
