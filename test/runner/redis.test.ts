import { execFileSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { readAddress } from "../../src/runner/queue/address.js";
import { openLink } from "../../src/runner/queue/link.js";
import { folderWith, json, start } from "../support/command.js";
import { freePort, listen, PASSWORD, startRedis } from "../support/redis.js";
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
} from "../tournament/class.js";

const SOON = { timeout: 60_000 };

/** One file, with the key and the certificate of localhost. */
function makeCertificate() {
  const cwd = folderWith();
  const line =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout - -out -";
  writeFileSync(join(cwd, "both.pem"), execFileSync("openssl", line.split(" "), { stdio: "pipe" }));
  return join(cwd, "both.pem");
}

/** Each key, with its seconds to live. */
async function keysIn(url) {
  const redis = new Redis(url);
  const keys = await redis.keys("*");
  const lives = await Promise.all(keys.map(async (key) => [key, await redis.ttl(key)]));
  redis.disconnect();
  return Object.fromEntries(lives);
}

const lastingKeys = async (url) =>
  Object.entries(await keysIn(url)).flatMap(([key, seconds]) => (seconds === -1 ? key : []));

const link = (url) => openLink({ url, signal: new AbortController().signal, say: () => {} });

function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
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
    await expect.poll(() => lastingKeys(url), SOON).toEqual([]);

    const report = await reportOf(start(`${line} --db class.db --redis ${url} --json`, cwd));
    expect(report).toMatchObject({ games: 6, rejected: [{ name: "typo" }] });
    expect(gamesSaved(cwd)).toBe(6);
    expect(report).toEqual(json(`${line} --db local.db --no-sandbox`, { cwd }));
    survivor.child.kill("SIGINT");
    expect(await survivor.ended).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("This code runs with your rights"),
    });
    expect(await lastingKeys(url)).toEqual([]);
    expect(Object.keys(await keysIn(url)).filter((key) => /events|task/.test(key))).toEqual([]);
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

testUnless(LACKS_REDIS)("a worker that lacks a bot's package makes nobody forfeit", async () => {
  const { url } = await startRedis();
  const cwd = folderWith();
  // The package is there for the check, and gone for the game.
  const once = `import os\nif os.path.exists(${JSON.stringify(join(cwd, "checked"))}): import gone
open(${JSON.stringify(join(cwd, "checked"))}, "w").close()`;
  writeFileSync(join(cwd, "ada.py"), pythonBot("", once));
  startWorker(url);
  const run = start(`tournament pyrat ada.py greedy --games 1 --db class.db --redis ${url}`, cwd);
  const stderr = expect.stringMatching(/a worker failed: ada does not start .*'gone'/);
  expect(await run.ended).toMatchObject({ status: 1, stderr });
  expect(gamesSaved(cwd)).toBe(0);
});

/** Two servers. The first holds no key, so a client that is given its URL must find the other. */
async function startCluster() {
  const buses = [await freePort(), await freePort()];
  const nodes = await Promise.all(
    buses.map((bus) =>
      startRedis({ more: ["--cluster-enabled", "yes", "--cluster-port", `${bus}`] }),
    ),
  );
  const clients = nodes.map(({ url }) => new Redis(url));
  await clients[1].call("CLUSTER", "ADDSLOTSRANGE", 0, 16383);
  await clients[0].call("CLUSTER", "MEET", "127.0.0.1", nodes[1].port, buses[1]);
  for (const client of clients) {
    await expect.poll(() => client.call("CLUSTER", "INFO"), SOON).toContain("cluster_state:ok");
    client.disconnect();
  }
  return nodes;
}

testUnless(LACKS_REDIS)(
  "a cluster serves as one server does, and Ctrl-C stops once it has gone",
  async () => {
    const [entry, holder] = await startCluster();
    const cwd = folderWith({ "ada.py": pythonBot() });
    const line = `tournament pyrat ada.py random3 --games 2 --seed 1 ${QUICK}`;
    const worker = startWorker(entry.url);
    const report = await reportOf(start(`${line} --db a.db --redis ${entry.url} --json`, cwd));
    expect(report).toEqual(json(`${line} --db local.db`, { cwd }));
    await expect.poll(() => lastingKeys(holder.url), SOON).toEqual([]);
    expect(Object.keys(await keysIn(holder.url)).join(" ")).toMatch(/^(gridarena:\S+ ?)+$/);

    for (const { server } of [entry, holder]) server.kill("SIGKILL");
    await worker.shows("Lost Redis");
    worker.child.kill("SIGINT");
    expect((await worker.ended).status).toBe(0);
  },
);

test("a server that is not Redis is named, without its password", async () => {
  const { port, close } = await listen((socket) => socket.destroy());
  onTestFinished(close);
  const { status, stderr } = await startWorker(`redis://:${PASSWORD}@127.0.0.1:${port}`).ended;
  expect(status).toBe(2);
  expect(stderr).toMatch(
    new RegExp(`^error: cannot use Redis at redis://127.0.0.1:${port} .*check the URL$`, "m"),
  );
});

/** Passes a port's traffic on. `change` sees the server's side of it, and `hear` a client's opening. */
async function relayTo(port, { change = (text) => text, hear = (_) => {} }) {
  const relay = await listen((client) => {
    const server = connect(port, "127.0.0.1").setEncoding("latin1");
    client
      .on("error", () => server.destroy())
      .once("data", hear)
      .pipe(server);
    server.on("error", () => {}).on("close", () => client.destroy());
    server.on("data", (text) => client.write(change(text), "latin1"));
  });
  onTestFinished(() => void relay.close());
  return relay.port;
}

testUnless(LACKS_REDIS)(
  "over TLS, with the URL in the environment, every connection names the server",
  async () => {
    const certificate = makeCertificate();
    const password = `${PASSWORD}%off`;
    const openings = [];
    const { port } = await startRedis({ password, certificate });
    const url = `rediss://:${password}@localhost:${await relayTo(port, { hear: (bytes) => openings.push(bytes) })}`;
    await expect(link(url)).rejects.toThrow(/SELF_SIGNED.*NODE_EXTRA_CA_CERTS/);

    setVariable("NODE_EXTRA_CA_CERTS", certificate);
    setVariable("GRIDARENA_REDIS_URL", url);
    const worker = start("worker --no-sandbox");
    const run = start(
      `tournament pyrat greedy random1 --games 1 --db a.db ${QUICK} --json`,
      folderWith(),
    );
    expect(await reportOf(run)).toMatchObject({ games: 1 });
    await worker.shows("Playing");
    expect(openings.length).toBeGreaterThanOrEqual(5);
    expect(openings.filter((bytes) => !bytes.includes("localhost"))).toEqual([]);
  },
);

testUnless(LACKS_REDIS)(
  "a password works as it is or escaped, and a wrong one is told",
  async () => {
    const password = "5%ff/a#b?c@d:e é%";
    const { url, port } = await startRedis({ password });
    for (const spelling of [url, url.replace(password, encodeURIComponent(password))]) {
      const opened = await link(spelling);
      expect(await opened.redis.ping()).toBe("PONG");
      expect(opened.address).toBe(`redis://127.0.0.1:${port}`);
      await opened.close();
    }
    for (const wrong of [":50%41@", ""]) {
      await expect(link(`redis://${wrong}127.0.0.1:${port}`)).rejects.toThrow(
        /password is wrong or missing.*%25/,
      );
    }
    await expect(link(`${url}/99`)).rejects.toThrow("DB index is out of range");
  },
);

test("a URL's options and letter case do not change its server", () => {
  expect(readAddress(" REDISS://host:1/2?password=a@b ")).toEqual({
    url: "rediss://host:1/2?password=a@b",
    shown: "rediss://host:1/2",
    secureHost: "host",
  });
  expect(readAddress("redis://ada:12/ab@host").shown).toBe("redis://host");
  expect(() => readAddress("redis://host/class")).toThrow("takes a URL");
});

testUnless(LACKS_REDIS)(
  "a server that is too old is refused, with the version needed",
  async () => {
    const { url, port } = await startRedis();
    const change = (text) => text.replace(/redis_version:\d/, "redis_version:3");
    const old = url.replace(port, await relayTo(port, { change }));
    await expect(link(old)).rejects.toThrow(/it is version 3\..*upgrade it to 5\.0\.0/);
  },
);

testUnless(LACKS_REDIS)("Ctrl-C stops a tournament whose server has gone", async () => {
  const { url, server } = await startRedis();
  const run = start(`tournament pyrat greedy random1 --db a.db --redis ${url}`, folderWith());
  await expect.poll(async () => Object.keys(await keysIn(url)).join(), SOON).toContain("task");
  server.kill("SIGKILL");
  await run.shows("Lost Redis");
  run.child.kill("SIGINT");
  expect(await run.ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/the same command resumes.\n$/),
  });
});

test("Ctrl-C while a server is silent is a stop, and no failure to connect", async () => {
  const controller = new AbortController();
  const { port, close } = await listen((socket) => {
    socket.resume();
    controller.abort();
  });
  onTestFinished(close);
  const options = { url: `redis://127.0.0.1:${port}`, signal: controller.signal, say: () => {} };
  expect(await openLink(options)).toBeUndefined();
});
