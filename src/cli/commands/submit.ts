import { InputError } from "../../core/errors.js";
import { printable } from "../../core/values/text.js";
import type { Receipt } from "../../server/submit.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

const LINK_VARIABLE = "GRIDARENA_LINK";

export const submit: Command = {
  usage: "submit <path>",
  summary: "upload a file or a workspace to a course, and wait for the verdict",
  flags: {
    "--to <link>": `your personal link (or set ${LINK_VARIABLE})`,
    "--assignment <name>": "the assignment that it is for (default: the ladder)",
    "--allow-http": "take a link that is not https, on a network that you trust",
    ...JSON_FLAG,
  },

  async run({ operands: [path], flags }) {
    const link = flags.text("to") ?? process.env[LINK_VARIABLE];
    if (!link) throw new InputError(`give your personal link with --to, or set ${LINK_VARIABLE}`);
    const { submitWork } = await import("../../server/submit.js");
    let said: number | null = null;
    const receipt = await submitWork({
      ...{ path, link, assignment: flags.text("assignment"), allowsHttp: flags.has("allow-http") },
      onWait({ version, place }) {
        if (place !== said)
          console.error(
            printable(`Version ${version} is saved, and is number ${place} in the queue.`),
          );
        said = place;
      },
    });
    const { version, accepted, late, problem, mark, outOf } = receipt;
    const isForLadder = (flags.text("assignment") || "ladder").toLowerCase() === "ladder";
    if (flags.has("json")) printJson({ version, accepted, late, problem, mark, outOf });
    else console.log(describe(receipt, isForLadder).map(printable).join("\n"));
    // As in `sim`, a bot that does not load is bad input. A script must not take it for a success.
    if (!accepted) process.exitCode = 2;
  },
};

function describe(
  { version, accepted, late, problem, mark, outOf, reasons, page }: Receipt,
  isForLadder: boolean,
): string[] {
  const lateness = isForLadder
    ? "The ladder is frozen, so this version is kept but does not play."
    : "This version is late. It counts only if your teacher accepts it.";
  const details = accepted ? reasons : (problem?.replaceAll("\t", "    ").split(/\r?\n/) ?? []);
  return [
    accepted
      ? `Version ${version} runs${isForLadder && !late ? ", and plays on the ladder" : ""}.${mark === null ? "" : ` Its practice mark is ${mark} out of ${outOf}.`}`
      : `Version ${version} does not work. If an earlier version works, it still counts.`,
    ...details.map((line) => `  ${line}`),
    ...(late ? [lateness] : []),
    `Details: ${page}`,
  ];
}
