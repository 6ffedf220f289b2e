/** Python takes seconds to start, so its sandboxes are kept from one job to the next. */
import { fetchToKeep } from "../../offline/keep.js";
import { addressOf } from "../../offline/version.js";
import { Observable } from "../../ui/observable.js";
import type { PythonFiles } from "../messages.js";
import { Sandbox } from "../trial/sandbox.js";

/** The size of the three files together. scripts/build-web.ts writes it in. */
declare const PYTHON_BYTES: number;

/** One to use, and a spare: only closing its sandbox stops a bot's endless loop. */
const SANDBOXES = 2;

class PythonPool extends Observable {
  status: "unused" | "downloading" | "starting" | "ready" = "unused";
  /** How much has been downloaded, from 0 to 1. */
  progress = 0;
  #files?: Promise<PythonFiles>;
  /** Oldest first, since the oldest is the first to be ready. */
  readonly #idle: Sandbox[] = [];
  #lent = 0;

  /** Gets Python ready while the user types. A failure is reported when Python is needed. */
  warmUp(): void {
    if (this.status !== "unused") return;
    this.take().then(
      (sandbox) => this.giveBack(sandbox, true),
      () => {},
    );
  }

  /** A sandbox that is ready. It must be given back. */
  async take(): Promise<Sandbox> {
    try {
      this.#files ??= this.#download();
      const files = await this.#files;
      if (this.#idle.length === 0) this.#idle.push(new Sandbox(files));
      const [sandbox] = this.#idle;
      await sandbox.ready;
      // Another job may have taken it meanwhile.
      if (sandbox !== this.#idle[0]) return await this.take();
      this.#idle.shift();
      this.#lent++;
      this.#setStatus("ready");
      void this.#startSpare();
      return sandbox;
    } catch (error) {
      this.#files = undefined;
      for (const sandbox of this.#idle.splice(0)) sandbox.close();
      this.#setStatus("unused");
      throw error;
    }
  }

  giveBack(sandbox: Sandbox, reusable: boolean): void {
    this.#lent--;
    if (reusable) this.#idle.unshift(sandbox);
    else sandbox.close();
    void this.#startSpare();
  }

  async #startSpare(): Promise<void> {
    const files = await this.#files;
    if (!files || this.#lent + this.#idle.length >= SANDBOXES) return;
    const spare = new Sandbox(files);
    // Whoever takes it hears of a failure.
    spare.ready.catch(() => {});
    this.#idle.push(spare);
  }

  async #download(): Promise<PythonFiles> {
    this.progress = 0;
    this.#setStatus("downloading");
    const names = ["python.js", "python.wasm", "python.zip"];
    const [script, wasm, stdlib] = await Promise.all(names.map((name) => this.#fetch(name))).catch(
      () => {
        throw new Error("Python did not load. Check your connection, and try again.");
      },
    );
    this.#setStatus("starting");
    return { script, wasm, stdlib };
  }

  async #fetch(name: string): Promise<Blob> {
    const { ok, body } = await fetchToKeep(addressOf(name));
    if (!ok || !body) throw new Error(`${name} is missing`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (bytes, stream) => {
        this.progress += bytes.length / PYTHON_BYTES;
        this.announceChange();
        stream.enqueue(bytes);
      },
    });
    return new Response(body.pipeThrough(counter)).blob();
  }

  #setStatus(status: PythonPool["status"]): void {
    this.status = status;
    this.announceChange();
  }
}

export const pythonPool = new PythonPool();
