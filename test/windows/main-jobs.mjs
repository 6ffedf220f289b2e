// The main jobs, as a class on Windows does them. wine.sh runs this; it needs no test library.
import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { installWheel, JOBS, toolsFor } from "../install/wheel-jobs.mjs";
import {
  fetched,
  folderWith,
  gridarena,
  isAlive,
  json,
  ROOT,
  run,
  start,
  until,
} from "./support.mjs";

const PATIENT = "--forfeit-time 60000";
const QUICK = `--size 5x5 --cheese 5 --max-turns 30 --seed 1 --turn-time 50000 --preprocessing-time 50000 ${PATIENT}`;

const pythonBot = (first = "", above = "") => `import random
from pyrat import Player
${above}
class MyBot(Player):
    def turn(self, maze, game_state):
        ${first}
        here = game_state.player_locations[self.name]
        return maze.locations_to_action(here, random.choice(maze.get_neighbors(here)))
`;

const read = (...path) => readFileSync(join(...path), "utf8");
const starter = (name) => read(ROOT, "examples/starters", name);

/** Starts a process that would last for ten minutes, and notes its id in the file `pids`. */
const spawner = (cwd) => `import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open(${JSON.stringify(join(cwd, "pids"))}, "a") as file: print(child.pid, file=file)`;
const spawned = (cwd) => read(cwd, "pids").trim().split(/\s+/).map(Number);

test("this is Windows", () => assert.equal(process.platform, "win32"));

for (const [game, moves] of [
  ["minotaur", "d\r\nd\r\n"],
  ["mines", "34\r\n"],
  ["pyrat", "w\r\nd\r\n"],
]) {
  test(`${game} is played, saved and replayed, and bots in both languages are measured`, (t) => {
    const cwd = folderWith(t);
    gridarena(`play ${game} --plain --seed 1 --save mine.json`, cwd, { input: moves });
    assert.ok(json("replay mine.json", cwd).turns >= 1);
    for (const file of ["Ada.ts", "Bob.py"]) gridarena(`new ${game} ${file}`, cwd);
    const { players } = json(
      `sim ${game} --bot Ada.ts --bot Bob.py --games 4 --seed 1 ${PATIENT}`,
      cwd,
    );
    assert.deepEqual(
      players.map(({ name, forfeits }) => [name, forfeits]),
      [
        ["Ada", 0],
        ["Bob", 0],
      ],
    );
  });
}

test("sim shares a script bot's games among workers, and writes its files", (t) => {
  const cwd = folderWith(t, { "my bots/Ada.ts": starter("pyrat-bot.ts") });
  const line = [
    "sim",
    "pyrat",
    "--bot",
    "my bots\\Ada.ts",
    ..."--bot random3 --games 20 --seed 1".split(" "),
  ];
  const wins = (flags) => json([...line, ...flags.split(" ")], cwd).players.map(({ wins }) => wins);
  assert.deepEqual(wins("--jobs 2 --csv games.csv"), wins("--jobs 1 --csv games.csv"));
  assert.ok(read(cwd, "games.csv").split("\n").length > 20);
});

test("a binary board is written whole", (t) => {
  const cwd = folderWith(t);
  gridarena("generate mines --preset expert --format mbf --seed 1 --out board.mbf", cwd);
  assert.equal(statSync(join(cwd, "board.mbf")).size, 4 + 2 * 99);
  gridarena("analyze mines board.mbf", cwd);
});

test("a tournament is killed, with its bots' own children, and resumed", async (t) => {
  const gated = (cwd) =>
    pythonBot(
      `while os.path.exists(GATE) and os.path.getsize(PIDS) > FIRST_GAMES: time.sleep(0.1)`,
      `${spawner(cwd)}\nimport os, time\nGATE, PIDS = ${JSON.stringify([join(cwd, "gate"), join(cwd, "pids")])}\nFIRST_GAMES = 0 if len(open(PIDS).readlines()) > 2 else 999`,
    );
  const cwd = folderWith(t, { gate: "" });
  const bots = folderWith(t, { "Ada/bot.py": gated(cwd), "Bob/bot.ts": starter("pyrat-bot.ts") });
  const line = (database) => [
    "tournament",
    "pyrat",
    bots,
    ...`--games 4 --jobs 1 --db ${database} --no-sandbox ${QUICK}`.split(" "),
  ];
  const running = start(line("class.db"), cwd);
  await until(() => existsSync(join(cwd, "pids")) && spawned(cwd).length === 3);
  assert.ok(isAlive(spawned(cwd)[2]));
  assert.match(
    gridarena(line("class.db"), cwd, { status: 2 }).stderr,
    /another tournament or server is running/,
  );
  await running.kill();
  await until(() => !spawned(cwd).some(isAlive));
  assert.equal(json("report class.db", cwd).games, 1);

  rmSync(join(cwd, "gate"));
  assert.deepEqual(json(line("class.db"), cwd), json(line("whole.db"), cwd));
  await until(() => !spawned(cwd).some(isAlive));
  assert.deepEqual(
    readdirSync(cwd).filter((name) => name.includes("lock")),
    [],
  );
  gridarena("report class.db --html site --csv standings.csv", cwd);
  assert.match(read(cwd, "site/index.html"), /Ada/);
});

test("run.cmd, run.bat and run.exe are bots", (t) => {
  const idler = `import json, sys
print('{"type":"ready","protocol":1}', flush=True)
for line in sys.stdin: print(json.dumps({"id": json.loads(line)["id"], "action": "nothing"}), flush=True)`;
  const cwd = folderWith(t, {
    "bots/Ada & 100%PATH%/run.cmd": "@python idler.py\r\n",
    "bots/Ada & 100%PATH%/run": "#!/bin/sh\nexit 1",
    "bots/Ada & 100%PATH%/idler.py": idler,
    "bots/Bob/RUN.BAT": "python idler.py\r\n",
    "bots/Bob/idler.py": idler,
    "bots/Cy/run.bat": "@echo only a shortcut\r\n",
    "bots/Cy/bot.py": pythonBot(),
    "bots/Di/run": "#!/bin/sh\nexit 1",
  });
  // Any real program shows that it is found and started. This one prints a name, and ends.
  cpSync(join(process.env.SystemRoot, "system32/hostname.exe"), join(cwd, "bots/Ed/run.exe"));
  const { standings, rejected } = json(
    `tournament pyrat bots --games 1 --db class.db --no-sandbox ${QUICK}`,
    cwd,
  );
  assert.deepEqual(
    standings.map(({ games, forfeits }) => [games, forfeits]),
    Array(3).fill([2, 0]),
    JSON.stringify(rejected),
  );
  assert.deepEqual(
    rejected.map(({ name }) => name),
    ["Di", "Ed"],
  );
  assert.match(rejected[0].problem, /Windows needs an .exe, .cmd or .bat/);
  assert.match(rejected[1].problem, /exited with code 0/);
});

test("the wheel runs a Game and each command, with no Node on PATH", async (t) => {
  const cwd = folderWith(t, {
    "Ada.py": pythonBot("", "import sys\nassert sys.prefix.endswith('venv'), sys.prefix"),
    "game.py": `from pyrat import Game, GameMode
from Ada import MyBot
game = Game(maze_width=5, maze_height=5, nb_cheese=1, random_seed=1, game_mode=GameMode.SIMULATION)
game.add_player(MyBot("Zoë"))
print(game.start()["players"]["Zoë"]["score"])`,
  });
  const wheel = join(
    ROOT,
    readdirSync(ROOT).find((name) => name.endsWith(".whl")),
  );
  const scripts = installWheel("python", wheel, cwd);
  const noNode = { PATH: scripts };
  const played = run(join(scripts, "python.exe"), "game.py", cwd, { env: noNode });
  assert.equal(Number(played.stdout), 1);
  mkdirSync(join(cwd, "commands"));
  const tools = toolsFor(scripts, join(cwd, "commands"), noNode, process.env.TEST_REDIS_URL);
  for (const [name, job] of Object.entries(JOBS)) await t.test(`wheel: ${name}`, () => job(tools));

  // Some other Python answers to python3, as the Microsoft Store's does.
  const base = run("python", ["-c", "import sys; print(sys.executable)"], cwd).stdout.trim();
  cpSync(base, join(cwd, "other/python3.exe"));
  const env = {
    PATH: [scripts, join(cwd, "other"), process.env.PATH].join(delimiter),
    PYTHONHOME: undefined,
  };
  const line = `sim pyrat --bot Ada.py --bot random1 --games 2 ${QUICK}`;
  assert.equal(json(line, cwd, { env }).players[0].forfeits, 0);
});

test("a learning environment plays an episode, alone and in a batch", (t) => {
  const cwd = folderWith(t, {
    "learn.py": `import gymnasium, gridarena.envs
for game in "Mines", "Minotaur", "PyRat":
    env = gymnasium.make(f"gridarena/{game}-v0")
    _, info = env.reset(seed=1)
    done = False
    while not done:
        _, _, ended, cut, info = env.step(env.action_space.sample(mask=info["action_mask"]))
        done = ended or cut
    env.unwrapped.save_replay(f"{game}.json")
    env.close()
batch = gymnasium.make_vec("gridarena/Mines-v0", num_envs=4)
batch.reset(seed=1)
print(len(batch.step(batch.action_space.sample())[1]))`,
  });
  const env = { PYTHONPATH: join(ROOT, "python") };
  assert.equal(Number(run("python", "learn.py", cwd, { env }).stdout), 4);
  assert.ok(json("replay PyRat.json", cwd).turns >= 1);
});

/** Zips the folder `name` in `cwd`, as a learning platform would. */
const zip = (name, cwd) => run("python", `-m zipfile -c ${name}.zip ${name}`, cwd);
const marksOf = ({ students }) => students.map(({ name, mark }) => [name, mark]);

test("grade turns a zip into a gradebook and feedback", (t) => {
  const sim = "--solo --size 3x3 --cheese 1 --games 3 --max-turns 2000 --turn-time 50000";
  const goal = { name: "Eats", points: 5, sim: `${sim} ${PATIENT}`, winRate: 1 };
  const cwd = folderWith(t, {
    "class/Zoë Roy_11_assignsubmission_file/Bot.py": pythonBot(),
    "class/Bob Li_12_assignsubmission_file/bot.ts": starter("pyrat-bot.ts"),
    "class/Cy Ng_13_assignsubmission_file/Bot.py": "class = 1",
    "scheme.json": JSON.stringify({ goals: [goal] }),
  });
  zip("class", cwd);
  const line =
    "grade pyrat class.zip --scheme scheme.json --seed 1 --csv marks.csv --feedback pages";
  assert.match(gridarena(line, cwd, { status: 2 }).stderr, /no sandbox.*WSL2.*--no-sandbox/);
  assert.deepEqual(marksOf(json(`${line} --no-sandbox`, cwd)), [
    ["Bob Li", 5],
    ["Cy Ng", 0],
    ["Zoë Roy", 5],
  ]);
  assert.match(read(cwd, "marks.csv"), /Zoë Roy/);
  assert.equal(readdirSync(join(cwd, "pages")).length, 3);
});

test("grade lab marks a zip of labs in both languages, and an empty kit", (t) => {
  // Node 22's cpSync garbles an accent in the name of a folder that it copies into.
  const labOf = (name, folder) =>
    readdirSync(folder).map((file) => [`labs/${name}/${file}`, read(folder, file)]);
  const labs = [
    ...labOf("Ada", join(ROOT, "test/fixtures/labs/plain")),
    ...labOf("Bob", join(ROOT, "test/fixtures/labs/script")),
  ];
  const cwd = folderWith(t, Object.fromEntries(labs));
  gridarena("new lab labs\\Cy", cwd);
  zip("labs", cwd);
  const marks = json("grade lab labs.zip --seed 1 --no-sandbox", cwd);
  const expected = [
    ["Ada", 10],
    ["Bob", 10],
    ["Cy", 0],
  ];
  assert.deepEqual(marksOf(marks), expected, JSON.stringify(marks));
});

for (const [file, source] of [
  ["Ada.py", pythonBot("answer = 6; breakpoint()")],
  ["Bob.ts", starter("pyrat-bot.ts").replace(/turn\(.*\{/, "$& const answer = 6; debugger;")],
]) {
  test(`watch --debug stops in ${file}`, (t) => {
    const cwd = folderWith(t, { [file]: source });
    const line = `watch pyrat --bot ${file} --size 5x5 --cheese 5 --seed 1 --debug --plain`;
    const { stdout, stderr } = gridarena(line, cwd, { input: "p answer * 1111\r\nq\r\n" });
    assert.match(stdout + stderr, /6666/);
  });
}

test("web serves the app", async (t) => {
  const running = start("web --port 0", ROOT);
  t.after(running.kill);
  const [address] = await until(() => /http:\S+/.exec(running.printed));
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(fetched(address));
  assert.match(fetched(new URL(script, address)), /^text\/javascript/);
});

test("watch --web plays again when the bot is saved", async (t) => {
  const cwd = folderWith(t, { "Ada.py": pythonBot("print('first draft')") });
  const running = start(`watch pyrat --bot Ada.py --web --port 0 ${QUICK}`, cwd);
  try {
    const [address] = await until(() => /http:\S+html/.exec(running.printed));
    const awaitNews = (text) =>
      fetched(new URL("games", address), `any(b"${text}" in line for line in got)`);
    assert.match(awaitNews("first draft"), /True/);
    writeFileSync(join(cwd, "Ada.py"), pythonBot("print('second draft')"));
    assert.match(awaitNews("second draft"), /True/);
  } finally {
    await running.kill();
  }
});
