/** Shows games in the browser as they come: the server's side of src/web/replay/live.tsx. */
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Showing } from "./showing.js";
import { addressOf, serveFolder, webFolder } from "./web-server.js";

const PAGE = "live.html";
const LOADING_MS = 30_000;

export class LiveViewer {
  readonly #pages = new Set<ServerResponse>();
  #server!: Server;
  #latest?: string;
  #sending: Promise<unknown> = Promise.resolve();
  #onPage = (): void => {};

  private constructor() {}

  /** With no port, any free one is taken. */
  static async start({ port = 0 }: { port?: number } = {}): Promise<LiveViewer> {
    const viewer = new LiveViewer();
    viewer.#server = await serveFolder(webFolder(), port, {
      "/games": (request, response) => viewer.#subscribe(request, response),
    });
    return viewer;
  }

  get url(): string {
    return addressOf(this.#server) + PAGE;
  }

  /** Whether a page is listening. */
  get isWatched(): boolean {
    return this.#pages.size > 0;
  }

  /** A machine with no browser is no fault: the caller shows the address too. */
  async openBrowser(onFailure = (): void => {}): Promise<void> {
    const { default: open } = await import("open");
    await open(this.url, { app: chosenBrowser() }).then((opener) => {
      opener.on("error", onFailure).on("exit", (status) => status && onFailure());
    }, onFailure);
  }

  /** Opens a browser, and says whether its page came in time. Loading it earns more time. */
  async summon(patienceMs: number): Promise<boolean> {
    let isLoading = false;
    this.#server.once("request", () => {
      isLoading = true;
    });
    const settled = new Promise<void>((resolve) => {
      this.#onPage = resolve;
      void this.openBrowser(resolve);
    });
    await atMost(patienceMs, settled);
    if (isLoading) await atMost(LOADING_MS, settled);
    return this.isWatched;
  }

  /** Open pages follow at once, and any that opens later starts from here. */
  show(showing: Showing): void {
    this.#latest = `data: ${JSON.stringify(showing)}\n\n`;
    this.#sending = Promise.all([...this.#pages].map((page) => this.#send(page)));
  }

  /** Waits until the open pages have been sent the last game. From then on they need no server. */
  sent(patienceMs: number): Promise<unknown> {
    return atMost(patienceMs, this.#sending);
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  /** Server-sent events: one response that stays open, with a message for each game. */
  #subscribe({ headers }: IncomingMessage, page: ServerResponse): void {
    // Another site could point a name of its own at this machine, and so read what a bot printed.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "")) {
      page.writeHead(403).end("Open this page as 127.0.0.1 or localhost.\n");
      return;
    }
    page.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    page.flushHeaders();
    this.#pages.add(page);
    page.on("close", () => this.#pages.delete(page));
    void this.#send(page);
    this.#onPage();
  }

  async #send(page: ServerResponse): Promise<void> {
    const latest = this.#latest;
    if (latest) await new Promise((resolve) => page.write(latest, resolve));
  }
}

function atMost(ms: number, waiting: Promise<unknown>): Promise<unknown> {
  return Promise.race([waiting, sleep(ms, undefined, { ref: false })]);
}

/** The program that BROWSER names. A list of them, or a command line, is left to xdg-open. */
function chosenBrowser(): { name: string } | undefined {
  const name = process.env.BROWSER ?? "";
  return process.platform === "linux" && /^[^\s:]+$/.test(name) ? { name } : undefined;
}
