/**
 * The terminal's client of Node's inspector, which runs in a thread beside a script bot. Node's own,
 * `node inspect`, reads no source map, and so would show the bundle.
 */
import type { Debugger } from "node:inspector";
import { Session } from "node:inspector/promises";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { parentPort, workerData } from "node:worker_threads";
import { DEBUGGER_PIPE, type DebuggerMessage } from "../debugging/debugging.js";
import type { PromptData } from "../debugging/inspector.js";
import { type OwnFrame, Stop } from "../debugging/stop.js";
import { Program } from "../realm/program.js";

const HELP =
  "c continues, n runs a line, s steps in, o steps out, l lists, bt shows the calls, q quits.\n" +
  "Anything else is evaluated, as is what follows p.";
const MOVES = [
  [/^(c|cont|continue)$/, "Debugger.resume"],
  [/^(n|next)$/, "Debugger.stepOver"],
  [/^(s|step)$/, "Debugger.stepInto"],
  [/^(o|out)$/, "Debugger.stepOut"],
] as const;
/** Steps pass over every script but the bot's. */
const NOT_THE_BUNDLE = "^(?!.*bundle\\.js$)";

const { bundle, url } = workerData as PromptData;
const program = new Program(bundle);
const session = new Session();
const pipe = new Socket({ fd: DEBUGGER_PIPE }).on("error", () => {});
const bundleIds = new Set<string>();
let stop: Stop | undefined;
let lastCommand: string | undefined;
let greeting = `Debugger listening on ${url}\nAttach chrome://inspect or an editor, or go on here.\n${HELP}\n`;

function send(message: DebuggerMessage): void {
  pipe.write(`${JSON.stringify(message)}\n`);
}

function ask(text: string): void {
  send({ type: "prompt", text: `${text}${text && "\n"}debug> ` });
}

function ownFrame(call: Debugger.CallFrame): OwnFrame[] {
  const { scriptId, lineNumber, columnNumber = 0 } = call.location;
  const origin = bundleIds.has(scriptId) && program.originOf(lineNumber + 1, columnNumber + 1);
  return origin ? [{ ...origin, call }] : [];
}

async function onPause({ callFrames }: Debugger.PausedEventDataType): Promise<void> {
  // The bundler adds a few lines of its own.
  if (ownFrame(callFrames[0]).length === 0) return session.post("Debugger.stepOver");
  stop = new Stop(session, callFrames.flatMap(ownFrame));
  ask(greeting + stop.list(2));
  greeting = "";
}

function onResume(): void {
  // Another client has moved the bot on.
  if (stop) send({ type: "say", text: "" });
  stop = undefined;
}

async function obey(here: Stop, typed: string): Promise<void> {
  const command = typed.trim() || (lastCommand ?? "");
  lastCommand = command;
  const move = MOVES.find(([spelling]) => spelling.test(command));
  if (move) {
    stop = undefined;
    await session.post(move[1]);
  } else if (/^(q|quit|\.exit)$/.test(command)) send({ type: "quit" });
  else if (/^(l|list)$/.test(command)) ask(here.list(5));
  else if (/^(bt|backtrace|where)$/.test(command)) ask(here.backtrace());
  else if (/^(h|help|)$/.test(command)) ask(HELP);
  else ask(await here.evaluate(command.replace(/^(p|exec) +/, "")));
}

/** If nothing was ever typed, the stop was meant for another client, and lasts until one comes. */
function onEndOfInput(): void {
  if (lastCommand === undefined) {
    send({ type: "say", text: "There is no input here, so the bot waits for a debugger.\n" });
    session.once("Debugger.resumed", () => session.disconnect());
  } else {
    session.disconnect();
  }
}

const report = (error: Error): void => ask(error.message);

session.connectToMainThread();
session.on("Debugger.scriptParsed", ({ params }) => {
  if (!new RegExp(NOT_THE_BUNDLE).test(params.url)) bundleIds.add(params.scriptId);
});
session.on("Debugger.paused", ({ params }) => void onPause(params).catch(report));
session.on("Debugger.resumed", onResume);
createInterface({ input: pipe }).on("line", (line) => {
  const typed: string | null = JSON.parse(line);
  if (typed === null) onEndOfInput();
  else if (stop) obey(stop, typed).catch(report);
});
await session.post("Debugger.enable");
await session.post("Debugger.setBlackboxPatterns", { patterns: [NOT_THE_BUNDLE] });
parentPort?.postMessage("ready");
