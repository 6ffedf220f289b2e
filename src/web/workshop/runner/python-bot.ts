/** Hosts Python drafts. They get the protocol's requests, as on the command line, by plain calls. */
import { ALLOWANCES } from "../../../catalogue/allow.js";
import type { Sender } from "../../../catalogue/bot-kit.js";
import type { CatalogueEntry } from "../../../catalogue/entry.js";
import { BotSeat } from "../../../core/bot-seat.js";
import { messageOf } from "../../../core/errors.js";
import { draw } from "../../../core/notes/draw.js";
import { Player } from "../../../core/player.js";
import { randomFromKey } from "../../../core/randomness/random.js";
import { botKey } from "../../../core/randomness/streams.js";
import { GAME_IDS } from "../../../games/index.js";
import type { Place, Program, PythonFiles } from "../messages.js";
import type { PythonHost, StartPython } from "../python/interpreter.js";
import type { HostedDraft, LoopListener } from "./hosted.js";

declare function importScripts(address: string): void;
/** What python.js leaves behind. */
declare const startPython: StartPython;

interface Reply {
  readonly action?: unknown;
  readonly error?: string;
  readonly detail?: string;
}

export class Python {
  onPrint?: (text: string) => void;
  /** Why it can run no more: Pyodide does not survive a full stack of JavaScript's, say. */
  broken?: string;
  #host!: PythonHost;
  /** By folder. */
  readonly #loopListeners = new Map<string, LoopListener>();

  async start(files: PythonFiles): Promise<void> {
    importScripts(URL.createObjectURL(new Blob([files.script], { type: "text/javascript" })));
    this.#host = await startPython(files, GAME_IDS, {
      print: (text) => this.onPrint?.(text),
      draw(request) {
        const { cells, ...style } = JSON.parse(request);
        draw(cells, style);
      },
      loop: (path, line) => {
        for (const [folder, listener] of this.#loopListeners) {
          if (path.startsWith(folder)) listener({ file: path.slice(folder.length), line });
        }
      },
    });
  }

  /** Call it before each game. */
  clear(): void {
    if (this.broken) throw new Error(this.broken);
    this.#host.clear();
  }

  /** Each draft of a job has a `number` of its own. */
  host(program: Program, number: number, entry: CatalogueEntry, onLoop: LoopListener): HostedDraft {
    const { name, main, files, allow = ALLOWANCES } = program;
    const folder = `/drafts/${number}/draft/`;
    this.#host.install(folder, JSON.stringify(files));
    this.#loopListeners.set(folder, onLoop);
    const ask = (request: object): Reply =>
      this.#call(() => this.#host.answer(folder, JSON.stringify({ id: 0, ...request })));
    return {
      name,
      placesIn: (traceback) => placesInTraceback(folder, traceback),
      sit: (match, seat, deal) => {
        this.#call(() => this.#host.load(folder, entry.game.id, main, allow.join()));
        const seed = botKey(deal.seed, seat, deal.boardNumber, deal.rotation);
        const create = (): Player => new PythonPlayer(ask, entry.botKit.sender(), seed);
        return new BotSeat(match, seat, { create, random: randomFromKey(seed) }, deal);
      },
    };
  }

  /** A bot's error is thrown, with its traceback for a stack. */
  #call(call: () => string): Reply {
    let reply: Reply;
    try {
      reply = JSON.parse(call());
    } catch (error) {
      this.broken ??= `Python stopped working (${messageOf(error).trim().split("\n").at(-1)})`;
      throw new Error(this.broken);
    }
    if (reply.error === undefined) return reply;
    throw Object.assign(new Error(reply.error), { stack: reply.detail });
  }
}

class PythonPlayer extends Player {
  readonly #ask: (request: object) => Reply;
  readonly #sender: Sender;
  readonly #seed: string;

  constructor(ask: (request: object) => Reply, sender: Sender, seed: string) {
    super();
    this.#ask = ask;
    this.#sender = sender;
    this.#seed = seed;
  }

  override preprocessing(setting: unknown, view: unknown): void {
    const sender = this.#sender;
    const sent = { setting: sender.setting(setting), view: sender.view(view) };
    this.#ask({ type: "start", name: this.name, seed: this.#seed, ...sent });
  }

  turn(_setting: unknown, view: unknown): unknown {
    return this.#ask({ type: "turn", view: this.#sender.view(view) }).action;
  }

  override postprocessing(_setting: unknown, view: unknown, stats: unknown): void {
    this.#ask({ type: "end", view: this.#sender.view(view), stats });
  }
}

/** Python writes the innermost frame last. */
function placesInTraceback(folder: string, traceback: string): Place[] {
  return [...traceback.matchAll(/^ *File "(.+)", line (\d+)/gm)]
    .filter(([, path]) => path.startsWith(folder))
    .map(([, path, line]) => ({ file: path.slice(folder.length), line: Number(line) }))
    .reverse();
}
