/** Opens a bot's file, or a zip of its workspace, as a new draft. */
import type { InputFile } from "../../../catalogue/flags.js";
import { InputError } from "../../../core/errors.js";
import { listNames } from "../../../core/values/text.js";
import { GAME_IDS } from "../../../games/index.js";
import { addDraft, currentDraft, draftsOf, saveDraft } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";
import { ask } from "../../ui/question.js";
import { goTo } from "../../ui/route.js";
import { toast } from "../../ui/toast.js";
import { extensionOf, helperPath, programOf, stemOf, withFiles } from "./draft-file.js";
import { starterDraft } from "./starters.js";
import { botFilesAmong, type Files, readFiles } from "./workspace.js";

export function openAsDraft(file: InputFile): void {
  const leftOut: string[] = [];
  const files = readFiles(file, leftOut);
  const bots = botFilesAmong(files, stemOf(file.name));
  const isZip = /\.zip$/i.test(file.name);
  if (bots.length === 0 && isZip)
    throw new InputError("no bot in it; add a .py, .ts or .js file that has a turn method");
  const draft = draftOnScreen();
  if (bots.length === 0 && draft) offerAsHelper(draft, files);
  else chooseBot(bots.length > 0 ? bots : Object.keys(files), files, leftOut);
}

function chooseBot(bots: readonly string[], files: Files, leftOut: readonly string[]): void {
  const game = gameOf([...bots.map((path) => files[path]), ...Object.values(files)]);
  const open = (path: string): void => openDraft(game, path, files, leftOut);
  if (bots.length === 1) open(bots[0]);
  else {
    ask({
      title: "Which bot?",
      text: "This zip has several. The one that you pick can import all the other files.",
      answers: bots.map((path) => ({ label: path, run: () => open(path) })),
    });
  }
}

function draftOnScreen(): Draft | undefined {
  const game = GAME_IDS.find((id) => location.hash === `#/workshop/${id}`);
  return game ? currentDraft(game, () => starterDraft(game, "py")) : undefined;
}

/** `helper` is one file, which has no bot in it. */
function offerAsHelper(draft: Draft, helper: Files): void {
  const [path] = Object.keys(helper);
  const { main, files } = programOf(draft);
  const kept = helperPath(path, main);
  const run = (): void => saveDraft(withFiles(draft, main, { ...files, ...helper }));
  ask({
    title: "Add this file?",
    text: `${path} has no turn method, so it is not a bot. ${draft.name} can have it as a file to import.`,
    answers: [
      { label: "Cancel" },
      { label: Object.hasOwn(files, kept) ? `Replace my ${kept}` : "Add it", run },
    ],
  });
}

/** The game whose library the first source imports, or else the next. */
function gameOf(sources: readonly string[]): string {
  // TypeScript's import is in quotes, and Python's starts a line. A comment seldom does either.
  const imports = (source: string, id: string): boolean =>
    new RegExp(`["']gridarena/${id}["']|^\\s*(from|import) [\\w., ]*\\b${id}\\b`, "m").test(source);
  const [game] = sources.flatMap((source) => GAME_IDS.filter((id) => imports(source, id)));
  if (game) return game;
  throw new InputError(
    `this does not look like a bot, which imports Player from its game: ${GAME_IDS.join(", ")}. To add a helper to a draft, open that draft first.`,
  );
}

function openDraft(game: string, main: string, files: Files, leftOut: readonly string[]): void {
  const wanted = stemOf(main);
  const given = addDraft(withFiles({ game, name: wanted }, main, files));
  const taken = draftsOf(game).some(({ name }) => name === wanted);
  const reason = taken ? `you have a ${wanted} already` : "a draft is named like a class";
  const extension = extensionOf(main);
  const moved = Object.keys(files).find((path) => helperPath(path, main) !== path);
  const news = [
    moved && `Moved ${moved} to ${helperPath(moved, main)}, since the command line would play it.`,
    given !== wanted && `Opened ${wanted}.${extension} as ${given}.${extension}, since ${reason}.`,
    leftOut.length > 0 &&
      `Left out, since a draft holds only code and small data: ${listNames(leftOut)}.`,
  ].filter(Boolean);
  if (news.length > 0) toast.tell(news.join(" "));
  goTo("workshop", game);
}
