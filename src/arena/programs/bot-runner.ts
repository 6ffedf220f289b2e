/** Serves one JavaScript bot over the protocol. Usage: bot-runner GAME BUNDLE_OR_BUILT_IN */

import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import type { Receiver } from "../../catalogue/bot-kit.js";
import { describeError, refusePromise } from "../../core/faults.js";
import { drawOn } from "../../core/notes/draw.js";
import { createPlayer, type Player, type PlayerClass } from "../../core/player.js";
import { randomFromKey } from "../../core/randomness/random.js";
import { findEntry } from "../../games/index.js";
import { captureOutput, loadBotClass } from "../hosting/loading/load-guest.js";
import { ownFrames, placeOfError } from "../hosting/loading/stack.js";
import { LineSplitter } from "../hosting/process/lines.js";
import {
  type BotMessage,
  type NumberedRequest,
  PROTOCOL_VERSION,
} from "../hosting/process/protocol.js";
import { Guest } from "../play/guest.js";

const STDIN = 0;
const STDOUT = 1;
/** Short enough that a piece, escaped as JSON, is within the limit on a line. */
const LOG_PIECE_LENGTH = 16_000;

const [gameId, botId] = process.argv.slice(2);
const entry = findEntry(gameId);

let game: { bot: Player; setting: unknown; receiver: Receiver };

/** The first line end parts the message from anything that the bot wrote past the console. */
function send(message: BotMessage | string): void {
  const bytes = Buffer.from(
    `\n${typeof message === "string" ? message : JSON.stringify(message)}\n`,
  );
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(STDOUT, bytes, sent);
}

function sendOutput(text: string): void {
  for (let at = 0; at < text.length; at += LOG_PIECE_LENGTH) {
    send({ type: "log", text: text.slice(at, at + LOG_PIECE_LENGTH) });
  }
}

function perform(botClass: PlayerClass, request: NumberedRequest): unknown {
  if (request.type === "start") {
    const receiver = entry.botKit.receiver();
    const identity = { name: request.name, random: randomFromKey(request.seed) };
    const bot = createPlayer(() => new Guest(botClass), identity);
    game = { bot, receiver, setting: receiver.setting(request.setting) };
  }
  const { bot, setting, receiver } = game;
  const view = receiver.view(request.view);
  if (request.type === "turn") return bot.turn(setting, view);
  if (request.type === "start") return bot.preprocessing(setting, view);
  return bot.postprocessing(setting, view, request.stats);
}

function reply(botClass: PlayerClass, request: NumberedRequest): string {
  const { id, type } = request;
  try {
    const answer = perform(botClass, request);
    refusePromise(answer);
    return JSON.stringify(type === "turn" ? { id, action: answer } : { id });
  } catch (error) {
    const { problem, detail } = describeError(error);
    return JSON.stringify({ id, error: problem, detail: detail && ownFrames(detail) });
  }
}

/** Blocking reads answer sooner than the event loop does, and there is nothing else to do. */
function serve(botClass: PlayerClass): void {
  const lines = new LineSplitter((line) => send(reply(botClass, JSON.parse(line))));
  const decoder = new StringDecoder();
  const buffer = Buffer.allocUnsafe(64 * 1024);
  send({ type: "ready", protocol: PROTOCOL_VERSION });
  for (let length = readSync(STDIN, buffer); length > 0; length = readSync(STDIN, buffer)) {
    lines.add(decoder.write(buffer.subarray(0, length)));
  }
}

async function load(): Promise<PlayerClass | undefined> {
  try {
    return Object.hasOwn(entry.bots, botId) ? entry.bots[botId] : await loadBotClass(botId);
  } catch (error) {
    const { problem, detail = "" } = describeError(error);
    send({ type: "error", message: problem + placeOfError(detail), detail: ownFrames(detail) });
    return undefined;
  }
}

captureOutput(sendOutput);
drawOn({ draw: (request) => send({ ...(request as object), type: "draw" }) });
const botClass = await load();
if (botClass) serve(botClass);
process.exit();
