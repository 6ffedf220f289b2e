/** What the lab asks of the code itself. It is reported, and changes no mark. */
import { basename } from "node:path";
import { readSource } from "../../bots/folders.js";
import { DEFAULT_MAZE } from "../../games/minotaur/rules/default-maze.js";
import type { LabFiles } from "./lab-files.js";
import { outlineOf } from "./outline.js";
import { MAZE_FILE, PARTS } from "./protocol.js";
import { findingIn, type StudentLab } from "./student-lab.js";

/** A comment or a docstring, after any line that names the interpreter. */
const HEADER = /^\s*(#!.*\s*)?(#(?!!)|\/[/*]|[rR]?["'])/;

/** In either language's spelling. Some terms' handouts have `search_maze` for `find_start`. */
const ASKED_FOR = new Set([
  ..."new init constructor getitem len length str tostring findstart searchmaze"
    .split(" ")
    .map((name) => `maze.${name}`),
  ..."init constructor goup godown goleft goright".split(" ").map((name) => `hero.${name}`),
  ..."init constructor getsearchdir moveminotaur".split(" ").map((name) => `minotaur.${name}`),
]);

export function remarkOnStyle(files: LabFiles): string[] {
  const found = { undocumented: [] as string[], extra: [] as string[], globals: [] as string[] };
  const remarks: string[] = [];
  for (const part of PARTS) {
    const path = files.parts[part];
    if (!path) continue;
    const [file, source] = [basename(path), readSource(path)];
    if (/["']gridarena\/lab["']/.test(source.text))
      remarks.push(`${file} imports the model answer.`);
    const outline = outlineOf(source);
    if (part === "main" && !HEADER.test(source.text))
      remarks.push(`${file} does not start with a comment.`);
    for (const { name, documented } of outline.definitions) {
      if (!documented) found.undocumented.push(name);
      if (isExtraMethod(name)) found.extra.push(name);
    }
    found.globals.push(...outline.globals.map((name) => `${name} in ${file}`));
  }
  const docs = files.language === "python" ? "docstrings" : "documentation comments";
  return [
    ...remarks,
    ...listed(`Missing ${docs}`, found.undocumented),
    ...listed("Methods that the lab does not ask for", found.extra),
    ...listed("Global variables", found.globals),
  ];
}

/** What the lab asks of its Maze, and the checklist does not. */
export async function remarkOnMaze(lab: StudentLab): Promise<string[]> {
  const remarks: string[] = [];
  await findingIn(async () => {
    await lab.open(DEFAULT_MAZE);
    const { drawing = "" } = await lab.examine();
    if (drawing.split("\n").length < DEFAULT_MAZE.length) {
      remarks.push("Printing the maze does not give a line for each row.");
    }
  });
  return [...remarkOnPath(lab.mazePath), ...remarks];
}

/** The checks give the lab its mazes wherever it looks, but nobody else's machine would. */
function remarkOnPath(path = MAZE_FILE): string[] {
  if (path.replace(/^\.[\\/]/, "") === MAZE_FILE) return [];
  return [`The maze is opened as ${path}; it should be ${MAZE_FILE}, in the current folder.`];
}

function isExtraMethod(name: string): boolean {
  return name.includes(".") && !ASKED_FOR.has(name.replace(/[_#]/g, "").toLowerCase());
}

function listed(title: string, names: readonly string[]): string[] {
  return names.length === 0 ? [] : [`${title}: ${[...new Set(names)].join(", ")}.`];
}
