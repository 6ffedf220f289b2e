/** The far end of a `BotProcess`'s pipes, for our own programs that run in one. */
// By name, and taken now, since the code that runs here may replace them.
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { LineSplitter } from "./lines.js";
import type { BotMessage } from "./protocol.js";

const { readSync, writeSync } = fs;
const STDIN = 0;
const STDOUT = 1;

/** Blocking reads answer sooner than the event loop does. It ends with the input. */
export function* readMessages<Message>(): Generator<Message, undefined> {
  const lines: string[] = [];
  const splitter = new LineSplitter((line) => lines.push(line));
  const decoder = new StringDecoder();
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let length = readSync(STDIN, buffer); length > 0; length = readSync(STDIN, buffer)) {
    splitter.add(decoder.write(buffer.subarray(0, length)));
    for (const line of lines.splice(0)) yield JSON.parse(line);
  }
}

/** The first line end parts the message from anything that was written past the console. */
export function send(message: BotMessage): void {
  const bytes = Buffer.from(`\n${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(STDOUT, bytes, sent);
}
