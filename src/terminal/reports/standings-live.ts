/** The standings and the time left, while a tournament runs. */
import { secondsNow } from "../../arena/play/clock.js";
import { listNames, printable } from "../../core/values/text.js";
import type { Progress, Watcher } from "../../tournament/run.js";
import { canRedraw, type Output, screenOf } from "../screen.js";
import { drawBar } from "./progress.js";
import { standingsTable } from "./standings.js";

const REDRAW_SECONDS = 0.25;
/** A log gets a line this often, rather than a table that redraws. */
const LOG_SECONDS = 5;
/** Fitting the ratings gets at most this share of the time, however large the class. */
const SHARE_OF_TIME = 0.02;
const MOST_BOTS_SHOWN = 20;
/** Lines that wrapped could not be counted, and so not be erased. */
const WRAP = { off: "\x1b[?7l", on: "\x1b[?7h" };

export class LiveStandings implements Watcher {
  readonly #output: Output;
  #start?: { readonly time: number; readonly played: number };
  #nextShow = 0;
  #linesShown = 0;

  constructor(output: Output) {
    this.#output = output;
  }

  say(text: string): void {
    this.clear();
    this.#output.write(`${printable(text)}\n`);
  }

  show(progress: Progress): void {
    const now = secondsNow();
    this.#start ??= { time: now, played: progress.played };
    if (now < this.#nextShow) return;
    const redraw = canRedraw(this.#output);
    if (redraw) this.#draw(progress);
    else this.#log(progress);
    const pause = Math.max(
      redraw ? REDRAW_SECONDS : LOG_SECONDS,
      (secondsNow() - now) / SHARE_OF_TIME,
    );
    this.#nextShow = now + pause;
  }

  clear(): void {
    this.#output.write(this.#eraser());
    this.#linesShown = 0;
  }

  #eraser(): string {
    return this.#linesShown > 0 ? `\r\x1b[${this.#linesShown}A\x1b[J` : "";
  }

  #draw(progress: Progress): void {
    const room = Math.min(MOST_BOTS_SHOWN, screenOf(this.#output).rows - 4);
    const showsTable = progress.played > 0 && room > 0;
    const table = showsTable ? [...standingsTable(progress.standings().slice(0, room)), ""] : [];
    const lines = [...table, this.#status(progress)];
    this.#output.write(`${this.#eraser()}${WRAP.off}${lines.join("\n")}\n${WRAP.on}`);
    this.#linesShown = lines.length;
  }

  #log(progress: Progress): void {
    const leader = progress.played > 0 ? `; ${progress.standings()[0].name} leads` : "";
    this.say(this.#status(progress) + leader);
  }

  #status({ played, remaining, waitingFor = [] }: Progress): string {
    const total = played + remaining;
    const waiting = waitingFor.length > 0 ? `, waiting for ${listNames(waitingFor)}` : "";
    const counts = `${drawBar(played / total)} ${played}/${total} games${printable(waiting)}`;
    const { time = 0, played: before = 0 } = this.#start ?? {};
    if (played === before) return counts;
    const secondsLeft = ((secondsNow() - time) / (played - before)) * remaining;
    return `${counts}, about ${spellDuration(secondsLeft)} left`;
  }
}

function spellDuration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
