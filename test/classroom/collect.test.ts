import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { pythonBot, scriptBot } from "../tournament/class.js";
import { gather, moodle, zipOf } from "./support.js";

const BOT = pythonBot();
const saying = (text) => expect.stringContaining(text);
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

const MOODLE = {
  [moodle("Zoë O'Neil", 11, "Bot.py")]: BOT,
  "Ada Lovelace_12_assignsubmission_file_/Bot.py.txt": BOT,
  "Ada Lovelace_12_assignsubmission_onlinetext_/onlinetext.html": "Here it is",
  "Alan Turing_13_assignsubmission_file_my_bot.py": pythonBot("", "import tools"),
  "Alan Turing_13_assignsubmission_file_tools (1).py": "",
  [moodle("李 雷", 14, "work.zip")]: zipOf({
    "work/final/Ai.py": BOT,
    "work/final/weights.json": "{}",
    "work/report.pdf": "%PDF",
    "work/env/pyvenv.cfg": "",
    "work/env/lib/Other.py": BOT,
    "__MACOSX/work/final/._Ai.py": "",
  }),
};

test.each([
  ["as it comes", { "class.zip": zipOf(MOODLE) }, ["class.zip"]],
  ["in a folder in the zip", { "class.zip": zipOf(inFolder("a/b", MOODLE)) }, ["class.zip"]],
  ["zipped again", { "class.zip": zipOf({ "course.zip": zipOf(MOODLE) }) }, ["class.zip"]],
  ["unpacked", inFolder("class/course", MOODLE), ["class"]],
  ["item by item", MOODLE, [...new Set(Object.keys(MOODLE).map((path) => path.split("/")[0]))]],
])("Moodle's export gives each student's name and files, %s", async (_, files, operands) => {
  expect((await gather(files, { operands })).bots).toEqual({
    "Zoë O'Neil": "Bot.py",
    "Ada Lovelace": "Bot.py",
    "Alan Turing": "my_bot.py tools.py",
    "李 雷": "Ai.py weights.json",
  });
});

test("Canvas's export gives names, late marks, and files under the names they were saved with", async () => {
  const files = {
    "lovelaceada_101_5001_Bot-1.py": pythonBot("", "import tools"),
    "lovelaceada_101_5002_tools-2.py": "",
    "garcíajosé_LATE_102_5003_my_2_bot.py": BOT,
    "turingalan_103_5004_Bot.py": "old",
    "turingalan_103_5010_Bot-1.py": pythonBot('open("table-2.json")'),
    "turingalan_103_5011_table-2.json": "{}",
    "leekim_105_5020_Bot.py": pythonBot('open(f"layer-{n}.txt"), open("plan.txt")'),
    "leekim_105_5021_layer-1.txt": "",
    "leekim_105_5022_layer-2.txt": "",
    "leekim_105_5023_plan-1.txt": "",
    "hoppergrace_104_link.html": "",
    "LATE_anon_Ab3xZ_5006_Bot.zip": zipOf({ "Bot.py": BOT }),
  };
  const { bots, late, said } = await gather({ "class.zip": zipOf(files) });
  expect(said).toEqual(["turingalan: took Bot-1.py, and passed over Bot.py."]);
  expect(bots).toEqual({
    lovelaceada: "Bot.py tools.py",
    garcíajosé: "my_2_bot.py",
    turingalan: "Bot.py table-2.json",
    leekim: "Bot.py layer-1.txt layer-2.txt plan.txt",
    hoppergrace: saying("text or a link"),
    anon_Ab3xZ: "Bot.py",
  });
  expect(late.sort()).toEqual(["anon_Ab3xZ", "garcíajosé"]);
});

test.each(["maze-lab-submissions", "renamed"])(
  "GitHub Classroom's clones in %s go by login, or by the roster's name",
  async (folder) => {
    const clone = (user) =>
      inFolder(`${folder}/maze-lab-${user}`, { "bot.py": BOT, ".git/HEAD": "" });
    const files = { ...clone("ada-l"), ...clone("Turing42") };
    const roster =
      '"identifier","github_username","github_id","name"\n"Alan Turing","turing42","7","al"';
    const { bots } = await gather(files, { operands: [folder], roster });
    expect(Object.keys(bots).sort()).toEqual(["Alan Turing", "ada-l"]);
  },
);

test("a name keeps its accents, whichever system made the zip", async () => {
  const file = (name) => ({ contents: BOT, name, flags: 0 });
  const { bots } = await gather({
    "class.zip": zipOf({
      mac: file(Buffer.from("Zoë/bot.py".normalize("NFD"))),
      windows: file(Buffer.from("Ren\x82e\\bot.py", "latin1")),
      "Bo (late)/bot.py": BOT,
      "cy.lee_LATE.zip": zipOf({ "bot.py": BOT }),
      "di.py.txt": BOT,
    }),
  });
  expect(Object.keys(bots).sort()).toEqual(["Bo", "Renée", "Zoë", "cy.lee", "di"]);
});

test("namesakes, and students marked blind, are told apart by their numbers", async () => {
  const files = {
    [moodle("Participant", 1, "a.py")]: BOT,
    [moodle("Participant", 2, "a.py")]: BOT,
  };
  const { bots } = await gather({ "class.zip": zipOf(files) });
  expect(Object.keys(bots)).toEqual(["Participant (1)", "Participant (2)"]);
});

test("a folder of downloads, one for each section, is one class", async () => {
  const section = (name) => zipOf({ [moodle(name, 1, "a.py")]: BOT });
  const files = { "all/a.zip": section("Ada"), "all/b.zip": section("Bo"), "all/cy/a.py": BOT };
  expect(Object.keys((await gather(files, { operands: ["all"] })).bots)).toEqual([
    "Ada",
    "Bo",
    "cy",
  ]);
});

test("a zip beside the bot is its data, and stays shut", async () => {
  const files = {
    [moodle("Ada", 1, "a.py")]: BOT,
    [moodle("Ada", 1, "model.zip")]: zipOf({ "b.py": BOT }),
  };
  expect((await gather({ "class.zip": zipOf(files) })).bots).toEqual({ Ada: "a.py model.zip" });
});

const nested = (depth) =>
  depth === 0 ? zipOf({ "a.py": BOT }) : zipOf({ "z.zip": nested(depth - 1) });
const many = Object.fromEntries(Array.from({ length: 5001 }, (_, file) => [`${file}.txt`, ""]));
const huge = (megabytes) => ({ contents: "x", size: megabytes * 2 ** 20 });

test.each([
  ["", "", "is empty"],
  ["bot.rar", "Rar!", "submit a .zip"],
  ["bot.ipynb", "{}", "is a notebook"],
  ["essay.pdf", "%PDF", "no bot in its folder, which has essay.pdf but no code"],
  ["Bot.java", "class Bot {}", "no bot in its folder"],
  ["a.zip", "PK, and no more", "a.zip cannot be used: it is damaged"],
  ["a.zip", zipOf({ "a.py": { contents: "x".repeat(40), flags: 1 } }), "password"],
  ["a.zip", zipOf({ "../../../escaped.py": BOT }), "leads out of its folder"],
  ["../../escaped.py", BOT, "leads out of its folder"],
  ["a.zip", zipOf({ "a.py": { contents: "/etc/passwd", mode: 0o120777 } }), "is empty"],
  ["a.zip", zipOf({ "a.py": { contents: BOT, crc: 1 } }), "a.py cannot be read from the zip"],
  ["a.zip", zipOf({ "a.py": { contents: "x".repeat(1e6), size: 9 } }), "a.py cannot be read"],
  ["a.zip", zipOf({ a: huge(100), b: huge(100) }), "limit of 5000 files or 128 MB"],
  ["a.zip", zipOf(many), "limit of 5000 files or 128 MB"],
  ["a.bin", huge(300), "limit of 256 MB"],
  ["a.zip", nested(4), "more than 4 deep"],
])(
  "a faulty submission (%#) gets its reason, and stops nobody else",
  async (file, contents, reason) => {
    const files = { [moodle("Ada", 1, file)]: contents, [moodle("Bo", 2, "a.zip")]: nested(3) };
    const { bots, home } = await gather({ "class.zip": zipOf(files) });
    expect(bots).toEqual({ Ada: saying(reason), Bo: "a.py" });
    expect(readdirSync(home)).toEqual(["class.zip"]);
  },
);

test("a path out of the download that is nobody's is left out, and said", async () => {
  const { bots, said } = await gather({
    "class.zip": zipOf({ "../a.py": BOT, "ada/a.py": BOT, "bo/a.py": BOT }),
  });
  expect(bots).toEqual({ ada: "a.py", bo: "a.py" });
  expect(said).toEqual([saying('"../a.py", which leads out of its folder')]);
});

test("inner zips that together pass the download's limit refuse it, and cost no student a mark", async () => {
  const large = zipOf({ "bot.py": { contents: "", size: 120 * 2 ** 20 } });
  const files = Array.from({ length: 35 }, (_, id) => [moodle("Ada", id, "work.zip"), large]);
  await expect(gather({ "class.zip": zipOf(Object.fromEntries(files)) })).rejects.toThrow(
    "all together, it unpacks to more than the limit of 200000 files or 4096 MB",
  );
});

test("a download that was cut short is refused", async () => {
  await expect(gather({ "class.zip": zipOf(MOODLE).subarray(0, 300) })).rejects.toThrow(
    /class\.zip: it is damaged/,
  );
});

const workspace = (folder, ...players) =>
  inFolder(folder, {
    ...Object.fromEntries(
      ["Random1", ...players].map((name) => [`players/${name}.py`, `# ${name}\n${BOT}`]),
    ),
    "games/greedy.py": "from pyrat import Game",
    "tests/notes.ipynb": "{}",
  });
const WORKSPACES = {
  ...workspace("class/ada", "Greedy", "GreedyEachTurn"),
  ...workspace("class/bo/project", "greedy_v2"),
  ...workspace("class/cy", "GreedyA", "GreedyB"),
  ...workspace("class/di", "Dijkstra"),
};

test.each([[["class"]], [["class/ada", "class/bo", "class/cy", "class/di"]]])(
  "--entry picks the file to play in each workspace of %j",
  async (operands) => {
    const { bots, said } = await gather(WORKSPACES, { operands, entry: "Greedy*.py" });
    expect(bots).toEqual({
      ada: "players/Greedy.py games/greedy.py players/GreedyEachTurn.py players/Random1.py",
      bo: "players/greedy_v2.py games/greedy.py players/Random1.py",
      cy: saying("several files match Greedy*.py (players/GreedyA.py, players/GreedyB.py)"),
      di: saying("no file is named Greedy*.py (there is players/Dijkstra.py, players/Random1.py)"),
    });
    expect(said).toContain(
      "ada: took players/Greedy.py, and passed over players/GreedyEachTurn.py.",
    );
  },
);

test("--entry takes choices in order, a path, and a name without its ending", async () => {
  const files = { ...WORKSPACES, "class/ed/Dijkstra.ts": scriptBot() };
  const { bots } = await gather(files, {
    operands: ["class"],
    entry: "dijkstra,players/*B.py,Random?",
  });
  expect(Object.values(bots).map((outline) => outline.split(" ")[0])).toEqual([
    "players/Random1.py",
    "players/Random1.py",
    "players/GreedyB.py",
    "players/Dijkstra.py",
    "Dijkstra.ts",
  ]);
});

test("one workspace, or one student's zip, is one bot", async () => {
  const alone = await gather(WORKSPACES, { operands: ["class/ada"], entry: "Greedy.py" });
  expect(Object.keys(alone.bots)).toEqual(["ada"]);
  const zipped = await gather(
    { "ada.zip": zipOf({ "Ai.py": BOT, "w.json": "" }) },
    { operands: ["ada.zip"] },
  );
  expect(zipped.bots).toEqual({ ada: "Ai.py w.json" });
});
