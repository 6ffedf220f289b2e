import { InputError } from "../../core/errors.js";
import { printable } from "../../core/values/text.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

export const report: Command = {
  usage: "report <file>",
  summary: "show a tournament's results",
  flags: {
    "--html <folder>": "write a static site, with every game's replay",
    "--logs": "with --html: include what the bots printed, and their errors",
    "--csv <file>": "write the standings for a spreadsheet",
    ...JSON_FLAG,
  },

  async run({ operands: [path], flags }) {
    if (flags.has("logs") && !flags.has("html")) throw new InputError("--logs needs --html");
    const { publish } = await import("../../tournament/publish.js");
    const { formatReport } = await import("../../terminal/reports/standings.js");
    const { formatClassNotes } = await import("../../terminal/reports/class-notes.js");
    const { results, written } = await publish(path, {
      site: flags.text("html"),
      csv: flags.text("csv"),
      logs: flags.has("logs"),
    });
    if (flags.has("json")) printJson(results);
    else process.stdout.write(formatReport(results) + formatClassNotes(results));
    for (const file of written) process.stderr.write(`Wrote ${printable(file)}\n`);
  },
};
