/** What differs between tests in Python and in TypeScript. */
import type { PackedFile } from "../../bots/package.js";
import type { Launch } from "../../runner/loading/launch.js";

/** A module that the tests import, and then the names that they take from it. */
export type Import = readonly string[];

/** By the name under which the tests import it, the path of a module among a submission's files. */
export type ModuleFiles = Readonly<Record<string, string>>;

export interface ExaminerSettings {
  readonly seed: string;
  /** Without it, the tests are only listed. */
  readonly wanted?: readonly string[];
  /** Why each of these modules cannot be had. */
  readonly absent?: Readonly<Record<string, string>>;
}

/** A file of tests, with all of the teacher's that it needs. */
export interface TestFiles {
  readonly main: string;
  readonly files: readonly PackedFile[];
  /** Those that are known without running it. */
  readonly imports: readonly Import[];
}

export interface Language {
  /** `uses` are the teacher's own modules. Any other module is taken from the submission. */
  pack(path: string, uses: readonly string[]): Promise<TestFiles>;
  /** The end of the path of a module's file, without its extension. */
  stemOf(module: string): string;
  readonly extension: RegExp;
  /** `file` is the main one, unpacked. */
  examiner(file: string, settings: ExaminerSettings): Launch;
  /** The files are in `home/files`. An InputError says why the student's code cannot run. */
  submission(home: string, modules: ModuleFiles): Promise<Launch>;
}
