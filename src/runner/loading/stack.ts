import { pathToFileURL } from "node:url";
import { packagePath } from "../../files/package-path.js";

const DIST = packagePath("dist");
const OUR_PATHS = [DIST, pathToFileURL(DIST).href, "node:", "gridarena:bundle"];

const isFrame = (line: string): boolean => /^\s+at /.test(line);

/** A stack trace with only the bot's own frames in it. */
export function ownFrames(stack: string): string {
  const isOurs = (line: string): boolean =>
    isFrame(line) && OUR_PATHS.some((path) => line.includes(path));
  return stack
    .split("\n")
    .filter((line) => !isOurs(line))
    .join("\n");
}

/** " (bot.ts, line 3)" for the innermost of the bot's own frames, or nothing if there is none. */
export function placeOfError(stack: string): string {
  const frame = ownFrames(stack)
    .split("\n")
    .find((line) => isFrame(line) && /:\d+:\d+/.test(line));
  const place = /([^/\\]+):(\d+):\d+\)?$/.exec(frame ?? "");
  return place ? ` (${place[1]}, line ${place[2]})` : "";
}
