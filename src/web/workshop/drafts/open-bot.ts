/** Opens a bot's file, or a zip of its workspace, as a new draft. */
import type { InputFile } from "../../../catalogue/flags.js";
import { InputError } from "../../../core/errors.js";
import { GAME_IDS } from "../../../games/index.js";
import { addDraft, draftsOf } from "../../store/drafts.js";
import { ask } from "../../ui/question.js";
import { goTo } from "../../ui/route.js";
import { toast } from "../../ui/toast.js";
import { extensionOf, stemOf, withFiles } from "./draft-file.js";
import { botFilesAmong, type Files, readFiles } from "./workspace.js";

export function openAsDraft(file: InputFile): void {
  const files = readFiles(file);
  const bots = botFilesAmong(files, stemOf(file.name));
  if (bots.length === 0) throw new InputError("no bot in it; add a .py, .ts or .js file");
  const game = gameOf([...bots.map((path) => files[path]), ...Object.values(files)]);
  if (bots.length === 1) openDraft(game, bots[0], files);
  else {
    ask({
      title: "Which bot?",
      text: `${file.name} has several. The one that you pick can import all the other files.`,
      answers: bots.map((path) => ({ label: path, run: () => openDraft(game, path, files) })),
    });
  }
}

/** The game whose library the first source imports, or else the next. */
function gameOf(sources: readonly string[]): string {
  // TypeScript's import is in quotes, and Python's starts a line. A comment seldom does either.
  const imports = (source: string, id: string): boolean =>
    new RegExp(`["']gridarena/${id}["']|^\\s*(from|import) [\\w., ]*\\b${id}\\b`, "m").test(source);
  const [game] = sources.flatMap((source) => GAME_IDS.filter((id) => imports(source, id)));
  if (game) return game;
  throw new InputError(
    `this does not look like a bot, which imports Player from its game: ${GAME_IDS.join(", ")}. To add a helper to a draft, use Add a file in the workshop.`,
  );
}

function openDraft(game: string, main: string, files: Files): void {
  const wanted = stemOf(main);
  const given = addDraft(withFiles({ game, name: wanted }, main, files));
  if (given !== wanted) {
    const extension = extensionOf(main);
    const taken = draftsOf(game).some(({ name }) => name === wanted);
    const reason = taken ? `you have a ${wanted} already` : "a draft is named like a class";
    toast.tell(`Opened ${wanted}.${extension} as ${given}.${extension}, since ${reason}.`);
  }
  goTo("workshop", game);
}
