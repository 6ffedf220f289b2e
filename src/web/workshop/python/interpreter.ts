/** python.js: Pyodide with our Python package in it. It runs in the sandbox, beside the engine. */
import { loadPyodide, type PyodideInterface } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { PythonFiles } from "../messages.js";

/** scripts/build-python.ts writes them in: the package's files by path, and Pyodide's lock file. */
declare const PACKAGE: Readonly<Record<string, string>>;
declare const LOCK_FILE: string;

/** python/gridarena/_workshop/guests.py has the other side. Lists and replies are JSON. */
export interface PythonHost {
  install(folder: string, files: string): void;
  clear(): void;
  load(folder: string, game: string, main: string, allow: string): string;
  answer(folder: string, request: string): string;
}

export interface PythonListener {
  print(text: string): void;
  draw(request: string): void;
  loop(path: string, line: number): void;
}

/** No request is made: `fetch` is answered from the files that the page handed in. */
const PYODIDE_FOLDER = "https://pyodide.invalid/";
const PACKAGE_FOLDER = "/gridarena";
const SIGINT = 2;
const MS_BETWEEN_LOOKS = 300;

async function startPython(
  { wasm, stdlib }: PythonFiles,
  games: readonly string[],
  listener: PythonListener,
): Promise<PythonHost> {
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: PYODIDE_FOLDER,
    lockFileContents: LOCK_FILE,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1", PYTHONPATH: PACKAGE_FOLDER },
    stdin: () => null,
  });
  installPackage(pyodide);
  captureOutput(pyodide, listener);
  const { Host } = pyodide.pyimport("gridarena._workshop.guests");
  const host: PythonHost = Host(JSON.stringify(games), listener.draw, listener.loop);
  pyodide.setInterruptBuffer(regularSignal());
  return host;
}

function installPackage(pyodide: PyodideInterface): void {
  for (const [path, text] of Object.entries(PACKAGE)) {
    const file = `${PACKAGE_FOLDER}/${path}`;
    pyodide.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    pyodide.FS.writeFile(file, text);
  }
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

function captureOutput(pyodide: PyodideInterface, listener: PythonListener): void {
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => {
    listener.print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
}

/**
 * While Python runs, it reads the first item of this for a signal. It gets one a few times a
 * second, and _workshop/loops.py then looks where the bot is.
 */
function regularSignal(): Int32Array {
  let due = 0;
  const get = (): number => {
    const now = performance.now();
    if (now < due) return 0;
    due = now + MS_BETWEEN_LOOKS;
    return SIGINT;
  };
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}

export type StartPython = typeof startPython;
Object.assign(self, { startPython });
