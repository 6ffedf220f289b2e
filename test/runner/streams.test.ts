/** Whatever a bot writes, and however it arrives, the game goes on. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_LOG_LENGTH } from "../../src/core/notes/notes.js";
import { LineSplitter } from "../../src/runner/process/lines.js";
import { folderWith, gridarena, json } from "../support/command.js";
import { asCommand, OPEN_BOARD, rawBot, wanderer } from "./bots.js";

const alone = (command, bot, ...flags) => [
  ...[command, "pyrat", "--bot", bot, ...OPEN_BOARD, "--max-turns", "5", ...flags],
];
const northward = (report) => Object.values(report.stats.players)[0].actions.north;

test("lines on stderr and stdout reach the log, and change no move", () => {
  const cwd = folderWith({
    "raw.mjs": rawBot(
      `fs.writeSync(2, "on stderr\\n"); out('on stdout\\n{"id": 0}\\nno line end'); out(reply);`,
    ),
  });
  const { stdout, stderr } = gridarena(alone("watch", asCommand("raw.mjs"), "--json"), { cwd });
  expect(northward(JSON.parse(stdout))).toBe(5);
  expect(stderr).toContain("on stderr");
  for (const line of ["on stdout", '{"id": 0}', "no line end"]) {
    expect(stderr).toContain(`[raw, turn 2] ${line}\n`);
  }
});

test.each([[[]], [["--isolate"]]])("sim --log labels what a bot prints %j", (hosting) => {
  const cwd = folderWith({
    "talk.ts": wanderer(
      `if (state.turn === 2) { console.log('{"id":3,"action":"nothing"}'); console.error("\\x1b[2J"); }`,
    ),
  });
  json(
    alone("sim", "talk.ts", "--bot", "random2", "--games", "2", "--log", "bots.log", ...hosting),
    { cwd },
  );
  expect(readFileSync(join(cwd, "bots.log"), "utf8")).toBe(
    [1, 2]
      .map((game) => `[game ${game}, talk, turn 2]`)
      .map((label) => `${label} {"id":3,"action":"nothing"}\n${label} \ufffd[2J\n`)
      .join(""),
  );
});

test.each([
  ["flood.ts", wanderer('console.error("x".repeat(2 ** 20));')],
  [
    "flood.mjs",
    rawBot(
      'await new Promise((done) => process.stderr.write("x".repeat(2 ** 20), done)); out(reply);',
    ),
  ],
])("%s writes 1 MB a turn, misses none, and its log is capped", (file, source) => {
  const cwd = folderWith({ [file]: source });
  const bot = file.endsWith("ts") ? file : asCommand(file);
  const flags = ["--bot", "random2", "--games", "1", "--turn-time", "3000", "--log", "bots.log"];
  expect(json(alone("sim", bot, ...flags), { cwd }).players[0]).toMatchObject({
    misses: 0,
    forfeits: 0,
  });
  const log = readFileSync(join(cwd, "bots.log"), "utf8");
  expect(log.length).toBeLessThan(MAX_LOG_LENGTH + 500);
  expect(log).toContain("left out before this");
});

test("a reply a byte at a time, and two messages in one write, all parse", () => {
  const cwd = folderWith({
    "odd.mjs": rawBot(`const log = '{"type":"log","text":"é\\\\n"}\\r\\n';
      if (request.id % 2) out(log + reply);
      else for (const byte of Buffer.from(log + reply)) {
        out(Buffer.of(byte));
        await new Promise((wake) => setTimeout(wake, 1));
      }`),
  });
  const { stdout, stderr } = gridarena(alone("watch", asCommand("odd.mjs"), "--json"), { cwd });
  expect(northward(JSON.parse(stdout))).toBe(5);
  expect(stderr.match(/\] é\n/g)).toHaveLength(7);
});

test("text gives the same lines however it is cut up", () => {
  const piece = fc.string({ unit: fc.constantFrom("a", "é", "\n", "\r\n", "{") });
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const lines = [];
      const splitter = new LineSplitter((line) => lines.push(line));
      for (const text of [...pieces, "\n"]) splitter.add(text);
      expect(lines).toEqual(pieces.join("").split(/\r?\n/));
    }),
  );
});

test("a damaged reply costs at most that bot's game", () => {
  const reply = fc.record(
    {
      id: fc.constant("ID"),
      action: fc.jsonValue(),
      error: fc.jsonValue(),
      type: fc.jsonValue(),
      detail: fc.jsonValue(),
    },
    { requiredKeys: ["id"] },
  );
  const noise = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    fc.constant(`{"a":${"[".repeat(1e5)}`),
  );
  const script = fc.sample(fc.tuple(noise, reply), { seed: 1, numRuns: 300 });
  const cwd = folderWith({
    "script.json": JSON.stringify(script),
    "wild.mjs": rawBot(`globalThis.script ??= JSON.parse(fs.readFileSync("script.json", "utf8"));
      const [noise, wild] = script[request.id % script.length];
      process.stdout.write(noise + "\\n" + JSON.stringify({ ...wild, id: request.id }) + "\\n");`),
  });
  const flags = ["--bot", "random2", "--games", "150", "--keep-memory", "--continue-on-error"];
  const [wild, rival] = json(alone("sim", asCommand("wild.mjs"), ...flags), { cwd }).players;
  expect(wild.forfeits).toBeGreaterThan(0);
  expect(wild.misses).toBeGreaterThan(0);
  expect(rival).toMatchObject({ wins: wild.forfeits, forfeits: 0 });
});

test("a bot gets no secret from the environment, but does get BOT_ variables", () => {
  const cwd = folderWith({
    "env.ts": wanderer("console.log(process.env.TOKEN, process.env.BOT_DEPTH);"),
  });
  const env = { TOKEN: "secret", BOT_DEPTH: "3" };
  expect(gridarena(alone("watch", "env.ts", "--json"), { cwd, env }).stderr).toContain(
    "] undefined 3\n",
  );
});

test.each([
  ["cmd:", "needs a program"],
  ["cmd:no-such-program", "cannot run"],
  ["cmd:sh 'open", "never closed"],
  ["missing.py", "no such file"],
])("--bot %s is refused", (bot, message) => {
  expect(gridarena(alone("sim", bot))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
