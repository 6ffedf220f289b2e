/** What TypeScript knows of a draft, given the package's own declarations. */
import ts from "typescript";
import type { Description } from "./card.js";

const DRAFT = "/draft/";

const SETTINGS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowJs: true,
  noLib: true,
  types: [],
};

const PREFERENCES: ts.UserPreferences = { includeCompletionsForModuleExports: true };

/** A position in a draft, counted in characters. */
export interface Cursor {
  /** All of the draft's, by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly path: string;
  readonly at: number;
}

export type Name = Pick<ts.CompletionEntry, "name" | "kind" | "sortText" | "source" | "data">;

export interface Details extends Description {
  /** The import that the name needs, if it lacks one. */
  readonly edits: readonly { from: number; to: number; insert: string }[];
}

export class DraftService {
  readonly #service: ts.LanguageService;
  #draft: Cursor["files"] = {};

  /** `files` are by path: the language's own declarations in /lib, and the package as installed. */
  constructor(files: Readonly<Record<string, string>>) {
    const read = (path: string): string | undefined =>
      path.startsWith(DRAFT) ? this.#draft[path.slice(DRAFT.length)] : files[path];
    const roots = Object.keys(files).filter((path) => /^\/lib\/|\/api\//.test(path));
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => SETTINGS,
      getScriptFileNames: () => [...Object.keys(this.#draft).map((path) => DRAFT + path), ...roots],
      getScriptVersion: (path) => (path.startsWith(DRAFT) && read(path)) || "",
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ""),
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => roots[0],
      fileExists: (path) => read(path) !== undefined,
      readFile: read,
    });
  }

  /** The names that can stand at a cursor. Of those that need an import, only the draft's, the package's and `library`'s. */
  names({ files, path, at, library }: Cursor & { library: string }): Name[] {
    this.#draft = files;
    const entries =
      this.#service.getCompletionsAtPosition(DRAFT + path, at, PREFERENCES)?.entries ?? [];
    return entries
      .filter(
        ({ hasAction, source = "" }) =>
          !hasAction || [library, "gridarena"].includes(source) || source.startsWith("."),
      )
      .map(({ name, kind, sortText, source, data }) => ({ name, kind, sortText, source, data }));
  }

  details({ files, path, at, name }: Cursor & { name: Name }): Details | undefined {
    this.#draft = files;
    const found = this.#service.getCompletionEntryDetails(
      DRAFT + path,
      at,
      name.name,
      ts.getDefaultFormatCodeSettings("\n"),
      name.source,
      PREFERENCES,
      name.data,
    );
    const edits = (found?.codeActions?.[0]?.changes[0]?.textChanges ?? []).map(
      ({ span, newText }) => ({
        from: span.start,
        to: span.start + span.length,
        insert: newText,
      }),
    );
    return found && { ...describe(found), edits };
  }

  describe({ files, path, at }: Cursor): Description | undefined {
    this.#draft = files;
    const found = this.#service.getQuickInfoAtPosition(DRAFT + path, at);
    return found && describe(found);
  }
}

function describe(found: Pick<ts.QuickInfo, "displayParts" | "documentation">): Description {
  return {
    signature: ts.displayPartsToString(found.displayParts),
    docs: ts.displayPartsToString(found.documentation),
  };
}
