/** Opens a file from the user: finds what it is, and goes to the screen for it. */
import { decodeText } from "../../catalogue/decode.js";
import type { InputFile } from "../../catalogue/flags.js";
import { InputError, within } from "../../core/errors.js";
import { REPLAY_FORMAT } from "../../core/replay.js";
import { WEB_GAMES } from "../games/index.js";
import type { WebGame } from "../games/web-game.js";
import { dealer } from "../play/dealer.js";
import { readRecording } from "../replay/read-recording.js";
import { Recording } from "../replay/recording.js";
import { STORE_FORMAT } from "../store/format.js";
import { askForFile, takeFile } from "../ui/files.js";
import { goTo } from "../ui/route.js";
import { toast } from "../ui/toast.js";
import { opened, openedFile } from "./opened.js";
import { restore } from "./restore.js";

export function pickFile(): void {
  askForFile(open);
}

export function openDropped(files: FileList): void {
  takeFile(files, open);
}

/** After a reload: shows what the viewer showed before it. */
export function reopen(): void {
  const { name, text } = openedFile.recall() ?? {};
  if (name)
    open({ name, bytes: new TextEncoder().encode(text) }).catch((error) => toast.complain(error));
}

async function open(file: InputFile): Promise<void> {
  const { name } = file;
  const text = textOf(file);
  if (/\.(ts|m?js|zip)$/i.test(name)) return openBot(file);
  if (text.includes(`"${STORE_FORMAT}"`)) {
    return toast.tell(within(name, () => restore(text)));
  }
  const recording = within(name, () => recordingIn(text));
  if (recording) return opened.show({ name, recording });
  // A Python file with no function in it may be a maze.
  if (/\.py$/i.test(name) && /^\s*(def|class) /m.test(text)) return openBot(file);

  // Any game may read it. If none does, the likeliest says why: a maze's format is the loosest.
  const likely = WEB_GAMES.filter((game) => game.resembles(name, text)).reverse();
  const errors: InputError[] = [];
  for (const webGame of new Set([...likely, ...WEB_GAMES])) {
    try {
      return await openBoard(webGame, file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  if (likely.length > 0) throw errors[0];
  throw new InputError(`${name}: not a replay, a maze, a board or a bot`);
}

/** One of our replays, or a game that one of the originals saved. Nothing for other text. */
function recordingIn(text: string): Recording | undefined {
  if (text.includes(REPLAY_FORMAT)) return readRecording(text);
  for (const webGame of WEB_GAMES) {
    const replay = webGame.entry.importReplay?.(text);
    if (replay) return new Recording(webGame, replay);
  }
  return undefined;
}

async function openBoard(webGame: WebGame, file: InputFile): Promise<void> {
  const study = within(file.name, () => webGame.study?.(file));
  if (study) {
    openedFile.remember({ name: file.name, text: textOf(file) });
    return opened.show(study);
  }
  await dealer.dealFile(webGame, file);
  goTo("play", webGame.entry.game.id);
}

/** Empty for a file that is not text, which a game may still know by its name. */
function textOf({ bytes }: InputFile): string {
  try {
    return decodeText(bytes);
  } catch {
    return "";
  }
}

/** The workshop's code is fetched only when it is wanted. */
async function openBot(file: InputFile): Promise<void> {
  const { openAsDraft } = await import("../workshop/workshop.js");
  within(file.name, () => openAsDraft(file));
}
