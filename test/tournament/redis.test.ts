import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, json, start } from "../support/command.js";
import {
  gamesSaved,
  gatedBot,
  LACKS_REDIS,
  LACKS_SANDBOX,
  pythonBot,
  QUICK,
  scriptBot,
  standingOf,
  testUnless,
} from "./class.js";

const SOON = { timeout: 60_000 };
const PASSWORD = "hunter2";

async function listen(onConnection) {
  const server = createServer(onConnection).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: server.address().port, close: () => once(server.close(), "close") };
}

async function startRedis() {
  const { port, close } = await listen();
  await close();
  const settings = [
    "--bind",
    "127.0.0.1",
    "--port",
    String(port),
    "--requirepass",
    PASSWORD,
    "--save",
    "",
  ];
  const server = spawn("redis-server", settings, { cwd: folderWith() });
  onTestFinished(() => void server.kill("SIGKILL"));
  let said = "";
  server.stdout.on("data", (text) => {
    said += text;
  });
  await expect.poll(() => said, SOON).toContain("Ready to accept connections");
  return { url: `redis://:${PASSWORD}@127.0.0.1:${port}` };
}

const startWorker = (url, flags = "--no-sandbox") =>
  start(`worker --redis ${url} --jobs 1 ${flags}`, folderWith());

async function reportOf(run) {
  const { status, stdout, stderr } = await run.ended;
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain(PASSWORD);
  return JSON.parse(stdout);
}

testUnless(LACKS_REDIS)(
  "two workers, one killed mid-game, give the standings of one machine",
  async () => {
    const { url } = await startRedis();
    const cwd = folderWith({
      gate: "",
      "bots/bob/players/Bob.py": pythonBot("", "from players.tools import HELP"),
      "bots/bob/players/tools.py": "HELP = 1",
      "bots/typo.ts": scriptBot("let = ;"),
    });
    writeFileSync(join(cwd, "bots/ada.ts"), gatedBot(cwd, 1));
    const line = `tournament pyrat bots random3 --games 2 --seed 1 ${QUICK}`;
    const doomed = startWorker(url);
    const killed = start(`${line} --db class.db --redis ${url}`, cwd);
    await expect.poll(() => existsSync(join(cwd, "waiting")), SOON).toBe(true);
    const survivor = startWorker(url);
    doomed.child.kill("SIGKILL");
    killed.child.kill("SIGKILL");
    await Promise.all([doomed.ended, killed.ended]);
    rmSync(join(cwd, "gate"));

    const report = await reportOf(start(`${line} --db class.db --redis ${url} --json`, cwd));
    expect(report).toMatchObject({ games: 6, rejected: [{ name: "typo" }] });
    expect(gamesSaved(cwd)).toBe(6);
    expect(report).toEqual(json(`${line} --db local.db`, { cwd }));
    survivor.child.kill("SIGINT");
    expect(await survivor.ended).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Bots run with your rights"),
    });
  },
);

testUnless(LACKS_REDIS)(
  "a worker that is stopped hands its game back, and no bot is blamed",
  async () => {
    const { url } = await startRedis();
    const cwd = folderWith({ gate: "" });
    writeFileSync(join(cwd, "ada.js"), gatedBot(cwd));
    const first = startWorker(url);
    const run = start(
      `tournament pyrat ada.js greedy --games 1 --db class.db --redis ${url} ${QUICK} --json`,
      cwd,
    );
    await expect.poll(() => existsSync(join(cwd, "waiting")), SOON).toBe(true);
    first.child.kill("SIGINT");
    expect((await first.ended).status).toBe(0);
    rmSync(join(cwd, "gate"));
    startWorker(url);
    expect(standingOf(await reportOf(run), "ada")).toMatchObject({ games: 1, forfeits: 0 });
  },
);

testUnless(LACKS_REDIS ?? LACKS_SANDBOX)(
  "a worker confines bots, unless neither it nor the tournament wants that",
  async () => {
    const { url } = await startRedis();
    const cwd = folderWith({ "marks.txt": "" });
    writeFileSync(
      join(cwd, "nosy.py"),
      pythonBot("", `open(${JSON.stringify(join(cwd, "marks.txt"))})`),
    );
    const rejected = async (flags) => {
      const line = `tournament pyrat nosy.py greedy random1 --games 1 --redis ${url} ${QUICK} --json ${flags}`;
      return (await reportOf(start(line, cwd))).rejected;
    };
    const confined = [{ name: "nosy", problem: expect.stringContaining("No such file") }];
    const usual = startWorker(url, "");
    expect(await rejected("--db a.db")).toEqual(confined);
    usual.child.kill("SIGINT");
    await usual.ended;
    startWorker(url);
    expect(await rejected("--db b.db --sandbox")).toEqual(confined);
    expect(await rejected("--db b.db")).toEqual([]);
  },
);

test("a server that is not Redis is named, without its password", async () => {
  const { port, close } = await listen((socket) => socket.destroy());
  onTestFinished(close);
  const { status, stderr } = await startWorker(`redis://:${PASSWORD}@127.0.0.1:${port}`).ended;
  expect(status).toBe(2);
  expect(stderr).toMatch(
    new RegExp(`^error: cannot use Redis at redis://127.0.0.1:${port} .*check the URL\n$`),
  );
});
