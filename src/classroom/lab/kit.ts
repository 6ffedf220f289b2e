/** The lab's starter kit. Its files are in examples/lab. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, within } from "../../core/errors.js";
import { explained, makeFolder, saveNewFile } from "../../files/files.js";
import { packagePath } from "../../files/package-path.js";
import { DEFAULT_MAZE } from "../../games/minotaur/rules/default-maze.js";
import { MAZE_FILE, PARTS } from "./protocol.js";

export const LAB_LANGUAGES = ["py", "ts"] as const;
export type LabLanguage = (typeof LAB_LANGUAGES)[number];

/** How a student runs it. Node runs TypeScript by itself only from 22.18. */
export const RUN_COMMANDS: Readonly<Record<LabLanguage, string>> = {
  py: process.platform === "win32" ? "python main.py" : "python3 main.py",
  ts: "npx tsx main.ts",
};

/** Returns the names of the files. */
export function writeKit(folder: string, language: LabLanguage): string[] {
  if (existsSync(folder) && within(folder, () => explained(() => readdirSync(folder))).length > 0) {
    throw new InputError(`${folder}: is not empty, so it is left alone; choose another name`);
  }
  const files = {
    ...Object.fromEntries(
      PARTS.map((part) => [`${part}.${language}`, readKitFile(`${part}.${language}`)]),
    ),
    [MAZE_FILE]: `${DEFAULT_MAZE.join("\n")}\n`,
    "README.md": readKitFile("README.md").replace("RUN_COMMAND", RUN_COMMANDS[language]),
    ...(language === "ts" && { "package.json": '{ "private": true, "type": "module" }\n' }),
  };
  makeFolder(folder);
  for (const [name, text] of Object.entries(files)) saveNewFile(join(folder, name), text);
  return Object.keys(files);
}

function readKitFile(name: string): string {
  return readFileSync(packagePath(`examples/lab/${name}`), "utf8");
}
