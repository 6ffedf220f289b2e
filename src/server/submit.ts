/** The student's side of an upload: packs their work, sends it, and waits for the verdict. */
import { realpathSync } from "node:fs";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { basename } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { zipSync } from "fflate";
import { fileBot } from "../bots/find-bots.js";
import { listFiles, readFiles } from "../bots/folders.js";
import { packInPlace } from "../bots/pack.js";
import type { PackedFile } from "../bots/package.js";
import { isDocument, isFolder, stemOf } from "../bots/paths.js";
import type { InputFile } from "../catalogue/flags.js";
import { InputError, messageOf, within } from "../core/errors.js";
import { readFile } from "../files/files.js";
import { checkEncrypted } from "./address.js";
import { MAX_UPLOAD_BYTES, TOO_LARGE } from "./course/limits.js";

/** A server may be restarting. The upload is safe meanwhile. */
const PATIENCE_MS = 60_000;
const LONGEST_PAUSE_MS = 2000;

/** What the server says of an upload. */
export interface Receipt {
  /** The path of its page. */
  readonly page: string;
  /** In the queue, from 1. Null once there is a verdict. */
  readonly place: number | null;
  readonly version: number;
  readonly accepted: boolean;
  readonly late: boolean;
  readonly problem: string | null;
  readonly mark: number | null;
  readonly outOf: number | null;
  readonly reasons: readonly string[];
}

export interface SubmitRequest {
  readonly path: string;
  readonly link: string;
  readonly assignment?: string;
  readonly allowsHttp: boolean;
  onWait(receipt: Receipt): void;
}

/** The receipt's `page` is a whole address. */
export async function submitWork(request: SubmitRequest): Promise<Receipt> {
  const { origin, token } = readLink(request.link, request.allowsHttp);
  const { name, bytes } = await packWork(request.path);
  if (bytes.length > MAX_UPLOAD_BYTES) throw new InputError(`${request.path}: ${TOO_LARGE}`);
  const form = new FormData();
  form.set("file", new Blob([Buffer.from(bytes)]), name);
  const query = new URLSearchParams({ assignment: request.assignment ?? "" });
  let receipt = await ask(`${origin}/uploads?${query}`, token, form);
  for (let heard = Date.now(); receipt.place !== null; ) {
    request.onWait(receipt);
    await sleep(Math.min(200 * receipt.place, LONGEST_PAUSE_MS));
    try {
      receipt = await ask(origin + receipt.page, token);
      heard = Date.now();
    } catch (error) {
      if (!(error instanceof InputError) && Date.now() < heard + PATIENCE_MS) continue;
      throw new Error(
        `version ${receipt.version} is saved, but its verdict did not come: ${messageOf(error)}`,
      );
    }
  }
  return { ...receipt, page: origin + receipt.page };
}

/** No message quotes the link, since messages get pasted into forums. */
function readLink(link: string, allowsHttp: boolean): { origin: string; token: string } {
  const [address, token] = /https?:\/\/[^\s/@]+\/join\/(\w+)/i.exec(link) ?? [];
  if (!token || !address || !URL.canParse(address)) {
    throw new InputError("--to takes your personal link, which looks like https://HOST/join/...");
  }
  checkEncrypted(new URL(address), allowsHttp);
  return { origin: new URL(address).origin, token };
}

async function ask(address: string, token: string, form?: FormData): Promise<Receipt> {
  const { origin } = new URL(address);
  const response = await send(address, token, form).catch((error) => {
    throw new Error(`cannot reach ${origin} (${error.code ?? messageOf(error)})`);
  });
  const { statusCode: status = 0 } = response;
  const { socket } = response;
  const answer = (await json(response).catch(() => ({}))) as Receipt & { error?: string };
  socket.destroy();
  if (status < 300 && answer.page?.startsWith("/")) return answer;
  if (status === 401) {
    throw new InputError(`${origin} does not know this link; ask your teacher for a new one`);
  }
  const message = answer.error ?? `${origin} gave no answer that we understand (status ${status})`;
  throw answer.error && status < 429 ? new InputError(message) : new Error(message);
}

/** Not with `fetch`, which cannot connect under Wine, where Windows is tested. */
async function send(address: string, token: string, form?: FormData): Promise<IncomingMessage> {
  const encoded = form && new Response(form);
  const body = encoded && Buffer.from(await encoded.arrayBuffer());
  const { request } = address.startsWith("https:") ? https : http;
  const sent = request(address, {
    method: form ? "POST" : "GET",
    agent: false,
    timeout: PATIENCE_MS,
    headers: {
      ...Object.fromEntries(encoded?.headers ?? []),
      accept: "application/json",
      authorization: `Bearer ${token}`,
      // A server that closed early would cut off its own reason for refusing a large upload.
      connection: "keep-alive",
    },
  });
  return new Promise((resolve, reject) => {
    sent.on("timeout", () => sent.destroy(new Error("no answer")));
    sent.on("response", resolve).on("error", reject).end(body);
  });
}

/** A folder goes as a zip. So does a file that needs others, which is then named after it. */
async function packWork(path: string): Promise<InputFile> {
  if (isFolder(path)) {
    const folder = realpathSync(path);
    const paths = within(path, () => listFiles(folder)).filter((it) => !isDocument(it));
    const files = within(path, () => readFiles(folder, paths));
    if (files.length === 0) throw new InputError(`${path}: there is nothing to upload in it`);
    return zipOf(basename(folder), basename(folder), files);
  }
  const file = readFile(path, ({ bytes }) => ({ name: basename(path), bytes }));
  const bot = fileBot(path);
  if (!bot) return file;
  const { files, folder } = await packInPlace(bot);
  return files.length > 1 ? zipOf(stemOf(path), folder, files) : file;
}

function zipOf(stem: string, folder: string | undefined, files: readonly PackedFile[]): InputFile {
  const entries = files.map(({ path, bytes }) => [folder ? `${folder}/${path}` : path, bytes]);
  return { name: `${stem || "upload"}.zip`, bytes: zipSync(Object.fromEntries(entries)) };
}
