import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { expect, test } from "vitest";
import { moodle, zipOf } from "../classroom/support.js";
import { folderWith, gridarena, ROOT } from "../support/command.js";
import { testUnless } from "../support/lacks.js";
import { LACKS_SANDBOX } from "../tournament/class.js";
import { codeBlocks, PAGES, readPage } from "./manual.js";

// These pages build on their own code blocks, so pages.test.ts follows them step by step.
const FOLLOWED_ELSEWHERE = ["docs/tutorial.md", "docs/reference/protocol.md"];
const pages = PAGES.filter((page) => !FOLLOWED_ELSEWHERE.includes(page));

test("the manual's commands work", () => {
  const commands = pages
    .flatMap((page) => codeBlocks(page, "sh"))
    .flatMap((block) => [...block.matchAll(/^(?:npx )?gridarena ([^#>\n]*)(?:> (\S+))?/gm)]);
  expect(commands.length).toBeGreaterThan(10);
  // A program whose first line is a comment with a file's name is saved as that file.
  const programs = pages
    .flatMap((page) => ["py", "ts", "js"].flatMap((language) => codeBlocks(page, language)))
    .map((code) => [/^(?:#|\/\/) ([\w/]+\.\w+)\n/.exec(code)?.[1], code]);
  const cwd = folderWith(Object.fromEntries(programs.filter(([name]) => name)));
  for (const [line, args, outputFile] of commands) {
    const { status, stdout, stderr } = gridarena(args, { cwd });
    expect(status, `${line}\n${stderr}`).toBe(0);
    if (outputFile) writeFileSync(join(cwd, outputFile), stdout);
  }
});

/** These wait for a browser, a debugger or a server, and have tests of their own. */
const WAITS = /^(web|worker|serve|submit)\b|--(web|debug|redis)\b/;

/** The files that the manual supposes its reader to have. */
function readersFolder() {
  const starter = (name) => readFileSync(join(ROOT, "examples/starters", name), "utf8");
  const folder = folderWith({
    "mybot.ts": starter("pyrat-bot.ts"),
    "bots/Ada.ts": starter("pyrat-bot.ts"),
    "bots/Bo.ts": starter("pyrat-bot.ts"),
    "class.zip": zipOf({
      [moodle("Zoë Ng", 12, "Greedy.py")]: starter("pyrat-bot.py"),
      [moodle("Bo Li", 13, "Greedy.py")]: starter("pyrat-bot.py"),
    }),
    "roster.csv": "Name\nZoë Ng\n",
    "a.mine": "4x2x2\n11HH\nHHHH\n",
  });
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  return folder;
}

testUnless(LACKS_SANDBOX)("the commands that need the reader's files or keys work too", () => {
  const cwd = readersFolder();
  const lines = pages
    .flatMap((page) => codeBlocks(page, "text"))
    .flatMap((block) => [...block.matchAll(/^gridarena ([^#\n]*)/gm)])
    .map(([, line]) => line.trim())
    .filter((line) => line && !WAITS.test(line));
  expect(lines.length).toBeGreaterThan(8);
  for (const line of new Set(lines)) {
    const fewGames = /^(sim|tournament) /.test(line) ? ["--games", "2"] : [];
    const { status, stderr } = gridarena([...parseArgsStringToArgv(line), ...fewGames], { cwd });
    expect(status, `${line}\n${stderr}`).toBe(0);
  }
});

test("a command that is shown with its output gives that output", () => {
  const shown = pages
    .flatMap((page) => codeBlocks(page, "text"))
    .flatMap((block) => [...block.matchAll(/^\$ gridarena (analyze mines [^\n]*)\n(.*)/gs)]);
  expect(shown.length).toBeGreaterThan(0);
  const words = (text) => text.trim().split(/\s+/);
  for (const [, line, output] of shown) {
    expect(words(gridarena(line, { cwd: readersFolder() }).stdout)).toEqual(words(output));
  }
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const prose = readPage(page).replace(/```.*?```|`[^`\n]*`/gs, "");
  const anchorsOf = (file) =>
    [...readPage(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const [link, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
    const file = path ? join(dirname(page), path) : page;
    expect(existsSync(join(ROOT, file)), link).toBe(true);
    if (anchor) expect(anchorsOf(file), link).toContain(anchor);
  }
});
