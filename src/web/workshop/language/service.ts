/** What TypeScript knows of a draft, given the package's own declarations. */
import ts from "typescript";

const DRAFT = "/bot.ts";

const SETTINGS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  noLib: true,
  types: [],
};

const PREFERENCES: ts.UserPreferences = { includeCompletionsForModuleExports: true };

/** A place in a draft, counted in characters. */
export interface Place {
  readonly source: string;
  readonly at: number;
}

export type Name = Pick<ts.CompletionEntry, "name" | "kind" | "sortText" | "source" | "data">;

export interface Description {
  readonly signature: string;
  readonly docs: string;
}

export interface Details extends Description {
  /** The import that the name needs, if it lacks one. */
  readonly edits: readonly { from: number; to: number; insert: string }[];
}

export class DraftService {
  readonly #service: ts.LanguageService;
  #source = "";

  /** `files` are by path: the language's own declarations in /lib, and the package as installed. */
  constructor(files: Readonly<Record<string, string>>) {
    const read = (path: string): string | undefined =>
      path === DRAFT ? this.#source : files[path];
    const roots = Object.keys(files).filter((path) => /^\/lib\/|\/api\//.test(path));
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => SETTINGS,
      getScriptFileNames: () => [DRAFT, ...roots],
      getScriptVersion: (path) => (path === DRAFT ? this.#source : ""),
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ""),
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => roots[0],
      fileExists: (path) => read(path) !== undefined,
      readFile: read,
    });
  }

  /** The names that can stand at a place. Of those that need an import, only those of the package and `library`. */
  names({ source, at, library }: Place & { library: string }): Name[] {
    this.#source = source;
    const entries = this.#service.getCompletionsAtPosition(DRAFT, at, PREFERENCES)?.entries ?? [];
    return entries
      .filter(
        (entry) => !entry.hasAction || entry.source === library || entry.source === "gridarena",
      )
      .map(({ name, kind, sortText, source, data }) => ({ name, kind, sortText, source, data }));
  }

  details({ source, at, name }: Place & { name: Name }): Details | undefined {
    this.#source = source;
    const found = this.#service.getCompletionEntryDetails(
      DRAFT,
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

  describe({ source, at }: Place): Description | undefined {
    this.#source = source;
    const found = this.#service.getQuickInfoAtPosition(DRAFT, at);
    return found && describe(found);
  }
}

function describe(found: Pick<ts.QuickInfo, "displayParts" | "documentation">): Description {
  return {
    signature: ts.displayPartsToString(found.displayParts),
    docs: ts.displayPartsToString(found.documentation),
  };
}
