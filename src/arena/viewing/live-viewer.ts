/** Shows games in the browser as they come: the server's side of src/web/replay/live.tsx. */
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Showing } from "./showing.js";
import { addressOf, serveFolder, webFolder } from "./web-server.js";

const PAGE = "live.html";
/** How soon a page whose server has stopped looks for a new one. */
const RETRY_MS = 500;

export class LiveViewer {
  /** Resolves once a page has been sent a game. From then on that page needs no server. */
  readonly delivered: Promise<void>;
  readonly #pages = new Set<ServerResponse>();
  #server!: Server;
  #latest?: string;
  #markDelivered = (): void => {};

  private constructor() {
    this.delivered = new Promise((resolve) => {
      this.#markDelivered = resolve;
    });
  }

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
  async openBrowser(): Promise<void> {
    const { default: open } = await import("open");
    const browser = await open(this.url).catch(() => undefined);
    browser?.on("error", () => {});
  }

  /** Open pages follow at once, and any that opens later starts from here. */
  show(showing: Showing): void {
    this.#latest = `data: ${JSON.stringify(showing)}\n\n`;
    for (const page of this.#pages) this.#send(page);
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
    page.write(`retry: ${RETRY_MS}\n\n`);
    this.#pages.add(page);
    page.on("close", () => this.#pages.delete(page));
    this.#send(page);
  }

  #send(page: ServerResponse): void {
    if (this.#latest) page.write(this.#latest, (error) => error || this.#markDelivered());
  }
}
