import { statSync } from "node:fs";
import { join } from "node:path";
import type { Flags } from "../../catalogue/flags.js";
import { InputError } from "../../core/errors.js";
import { counted, printable } from "../../core/values/text.js";
import type { Command } from "../command.js";
import { JSON_FLAG, printJson } from "../common-flags.js";

export const report: Command = {
  usage: "report <path>",
  summary: "show a tournament's results, or with a course's folder, its ladder",
  flags: {
    "--html <folder>": "write a static site, with every game's replay",
    "--logs": "with --html: include what the bots printed, and their errors",
    "--csv <file>": "write the standings, or a course's marks, for a spreadsheet",
    ...JSON_FLAG,
  },

  async run({ operands: [path], flags }) {
    if (flags.has("logs") && !flags.has("html")) throw new InputError("--logs needs --html");
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return showCourse(path, flags);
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

/** Its site is that of its final. */
async function showCourse(folder: string, flags: Flags): Promise<void> {
  const { reportCourse } = await import("../../server/report.js");
  const { DATABASE_FILE } = await import("../../server/course/term.js");
  const { publish } = await import("../../tournament/publish.js");
  const { standingsTable } = await import("../../terminal/reports/standings.js");
  const [csv, site] = [flags.text("csv"), flags.text("html")];
  const results = await reportCourse(folder, csv);
  const { title, games, standings } = results;
  const final =
    site && (await publish(join(folder, DATABASE_FILE), { site, logs: flags.has("logs") }));
  const heading = `${title}: Ladder, ${counted(standings.length, "bot")}, ${counted(games, "game")}`;
  if (flags.has("json")) printJson(results);
  else console.log([heading, "", ...standingsTable(standings)].map(printable).join("\n"));
  for (const file of [csv || [], final ? final.written : []].flat()) {
    process.stderr.write(`Wrote ${printable(file)}\n`);
  }
}
