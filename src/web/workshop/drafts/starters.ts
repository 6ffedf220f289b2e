import { renameStarter, starterUses } from "../../../catalogue/bot-kit.js";
import { capitalized } from "../../../core/values/text.js";
import { freeName, mainPathOf } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";

export const LANGUAGES = [
  { id: "py", label: "Python" },
  { id: "ts", label: "TypeScript" },
] as const;
export type Language = (typeof LANGUAGES)[number]["id"];

/** JSON: by game and language, the sources that `gridarena new` writes. scripts/build-web.ts writes it in. */
declare const STARTERS: string;

export function languageOf(draft: Draft): Language {
  return mainPathOf(draft).endsWith(".py") ? "py" : "ts";
}

export function starterDraft(game: string, language: Language, wanted = "MyBot"): Draft {
  const typed = freeName(game, capitalized(wanted.trim()));
  const starter: string = JSON.parse(STARTERS)[game][language];
  const name = starterUses(starter, typed) ? freeName(game, `${typed}Bot`) : typed;
  return { game, name, source: renameStarter(starter, name), path: `${name}.${language}` };
}
