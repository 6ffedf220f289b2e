/** Files on their way to and from the user. */

import type { InputFile } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import { MAX_FILE_BYTES } from "../../core/values/limits.js";
import { toast } from "./toast.js";

type FileUser = (file: InputFile) => void | Promise<void>;

const KEEP_URL_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, contents: string | Uint8Array): void {
  const part = typeof contents === "string" ? contents : new Uint8Array(contents);
  const url = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}

/** Asks for a file, and hands it to `use`. Whatever is wrong with it is shown to the user. */
export function askForFile(use: FileUser): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => takeFile(input.files, use);
  input.click();
}

export function takeFile(files: FileList | null, use: FileUser): void {
  if (!files?.length) return;
  toast.clear();
  read(files)
    .then(use)
    .catch((error) => toast.complain(error));
}

async function read(files: FileList): Promise<InputFile> {
  const [file] = files;
  if (files.length > 1) throw new InputError("Open one file at a time.");
  if (file.size > MAX_FILE_BYTES)
    throw new InputError(`${file.name}: larger than the limit of ${MAX_FILE_BYTES >> 20} MB`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}
