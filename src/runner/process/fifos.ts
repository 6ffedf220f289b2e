/** Real pipes for a child's input and output. Node gives it sockets, which cost the kernel more. */
import { spawnSync } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Fifos {
  /** Start the child with these, and then close them: while we hold them, neither pipe can end. */
  readonly childsEnds: readonly number[];
  readonly stdin: Socket;
  readonly stdout: Socket;
}

/** Node cannot make a pipe that has no name. Gives nothing where a named one cannot be made either. */
export function openFifos(): Fifos | undefined {
  const folder = mkdtempSync(join(tmpdir(), "gridarena-"));
  try {
    const paths = [join(folder, "input"), join(folder, "output")];
    if (spawnSync("mkfifo", paths, { stdio: "ignore" }).status !== 0) return undefined;
    const [input, output] = paths.map(openBothEnds);
    return {
      childsEnds: [input.read, output.write],
      stdin: new Socket({ fd: input.write, readable: false }),
      stdout: new Socket({ fd: output.read, writable: false }),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function openBothEnds(path: string): { read: number; write: number } {
  // Otherwise it would wait for a writer. Node makes the child's end block again.
  const read = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return { read, write: openSync(path, constants.O_WRONLY) };
}
