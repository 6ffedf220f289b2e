/** The flags of the commands that take a class's submissions. */

import type { FlagHelp } from "../../catalogue/flags.js";
import { SANDBOX_FLAGS } from "../sandbox-flags.js";

export const CLASS_FLAGS: FlagHelp = {
  "--entry <pattern>": "the file to play in each student's folder, such as 'Greedy*.py'",
  "--names <pattern>":
    "how a download from another platform names its files, such as '{login}_{date}_{file}'",
  "--roster <file>": "a CSV or .xlsx file with a column of names, to see who is missing",
  "--starter <path>": "code that the class was given, to leave out when submissions are compared",
  ...SANDBOX_FLAGS,
};

export const MARKS_DATABASE = "gridarena-marks.db";
