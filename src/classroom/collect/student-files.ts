/** Which of a student's files and versions count. Each is named as the teacher sees it. */
export interface Selection {
  /** The file that is marked, or its version. */
  readonly marked?: string;
  /** Other files or versions that might have been meant. */
  readonly passedOver?: readonly string[];
  /** Why we cannot tell what to mark, or whose fault a failure is. There is then no mark. */
  readonly undecided?: string;
  /** Why what was passed over might earn more. The teacher then checks any mark that is not full. */
  readonly unsure?: string;
}

/** What one student, or one group, submitted. */
export interface StudentFiles extends Selection {
  /** As the platform spells it, or else the name of the folder or zip. */
  readonly name: string;
  /** The absolute path at which the teacher has it. It may lead through a zip. */
  readonly origin: string;
  /** The files and folders that it came as. */
  readonly pieces: readonly string[];
  /** Its files, with zips opened and names restored. It may be the teacher's own: never write to it. */
  readonly folder: string;
  /** Whether `folder` is a copy of ours. */
  readonly copied: boolean;
  readonly account?: Account;
  readonly late?: boolean;
  /** Which attempt or download this is, if the student has several. */
  readonly version?: string;
  /** The file that the teacher has picked. */
  readonly picked?: string;
  /** By the path of a file in `folder`, its path under the name that the student gave it. */
  readonly submittedAs?: ReadonlyMap<string, string>;
  /** Why its files cannot be had, in words for the student. */
  readonly problem?: string;
}

/** A student as a learning platform knows them. */
export interface Account {
  readonly platform:
    | "moodle"
    | "canvas"
    | "blackboard"
    | "brightspace"
    | "gradescope"
    | "github"
    | "other";
  readonly id: string;
  /** A user name, an address or a number, as a roster may have it. */
  readonly login?: string;
  /** How a file's name must begin for the platform to return it to this student. */
  readonly returnPrefix?: string;
  /** The student's own file, if the platform returns ours under that name, as Canvas does. */
  readonly returnedAs?: string;
}
