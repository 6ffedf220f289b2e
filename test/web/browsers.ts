/** Finds the browsers that the tests run in. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const PROGRAMS = {
  // The shell is Chromium without its windows, and costs less.
  Chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  Firefox: ["firefox-esr", "firefox"],
};

/** The browser's program. Without one, its tests are left out, unless everything is required. */
export function findBrowser(title: keyof typeof PROGRAMS, subject: string): string | undefined {
  const setting = `GRIDARENA_${title.toUpperCase()}`;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[setting] ??
    PROGRAMS[title]
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((path) => existsSync(path));
  if (found) return found;
  const lack = `the browser tests of ${subject}, since no ${title} was found on PATH or in ${setting}`;
  if (process.env.GRIDARENA_REQUIRE_ALL === "1") throw new Error(`Cannot run ${lack}`);
  process.stderr.write(`Left out: ${lack}.\n`);
  return undefined;
}
