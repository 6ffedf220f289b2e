/** Any program that is not ours to trust: held to one core and its memory, and ended with all it starts. */

import type { ChildProcessByStdio } from "node:child_process";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { finished, type Readable, type Writable } from "node:stream";
import type { Launch } from "../loading/launch.js";
import { killChild, startChild } from "./child.js";
import { openFifos } from "./fifos.js";
import { Meter } from "./meter.js";

/** A process that left its group can hold the pipes open after the program has gone. */
const LAST_WORDS_MS = 200;

/** The line with which V8, C++, Rust or Go gives up, just before it aborts the process. */
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .*(out of memory|Allocation failed)|# Fatal .*(out of memory|OOM|invalid size error)|terminate called .*bad_alloc|memory allocation of \d+ bytes failed|fatal error: runtime: out of memory)/m;

export class LimitedProcess {
  readonly child: ChildProcessByStdio<Writable | null, Readable | null, Readable>;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly meter: Meter;
  /** How it ended, as in "exited with code 1". By then, all that it wrote has been read. */
  readonly ended: Promise<string>;
  #cause?: string;

  constructor(launch: Launch, memoryMb: number, pipes = 3) {
    // Only for a trusted bot: through /proc, it could open the other end of its own pipes.
    const fifos =
      process.platform === "linux" && launch.warm === "reloads" ? openFifos() : undefined;
    const stdio = Array.from({ length: pipes }, (_, at) => fifos?.childsEnds[at] ?? "pipe");
    const child = startChild(launch, stdio, memoryMb) as LimitedProcess["child"];
    for (const end of fifos?.childsEnds ?? []) closeSync(end);
    if (child.pid === undefined) {
      child.on("error", () => {});
      throw new Error(
        `cannot start ${launch.argv[0]}; the machine may be short of memory or files`,
      );
    }
    this.child = child;
    this.stdin = fifos?.stdin ?? (child.stdin as Writable);
    this.stdout = fifos?.stdout ?? (child.stdout as Readable);
    // The system caps each process's memory, but not the sum of several.
    this.meter = new Meter(child.pid, (megabytes) => {
      if (megabytes <= memoryMb) return;
      this.#cause = "ran out of memory, over all its processes";
      killChild(child);
    });
    // A write fails if the process has ended, and its end is reported anyway.
    this.stdin.on("error", () => {});
    this.stdout.setEncoding("utf8");
    let saidOutOfMemory = false;
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      saidOutOfMemory ||= OUT_OF_MEMORY.test(text);
    });
    this.ended = new Promise((resolve) => {
      child.on("close", () => finished(this.stdout, resolve));
      child.on("exit", () => {
        this.meter.close();
        setTimeout(resolve, LAST_WORDS_MS).unref();
      });
    }).then(() => {
      const signal = child.signalCode ?? signalOf(child.exitCode);
      // Go aborts with the code 2.
      if (saidOutOfMemory && (signal || child.exitCode === 2)) {
        return `ran out of memory (the limit is ${memoryMb} MB)`;
      }
      return (
        this.#cause ?? (signal ? `was ended by ${signal}` : `exited with code ${child.exitCode}`)
      );
    });
  }

  /** Nothing more is read from it. */
  kill(): void {
    this.meter.close();
    killChild(this.child);
    for (const pipe of [this.stdin, this.stdout, ...this.child.stdio]) pipe?.destroy();
  }
}

/** A sandbox or a shell gives a signal as 128 and its number. Node on Windows aborts with 134. */
function signalOf(exitCode: number | null): string | undefined {
  const signals = Object.entries({ ...constants.signals, SIGABRT: 6 });
  return signals.find(([, number]) => 128 + number === exitCode)?.[0];
}
