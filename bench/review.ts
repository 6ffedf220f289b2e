/** Times `watch --web`, from saving a bot to its new game in Chromium. Build first. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { CLI } from "./speed/command.js";

/** The page's, in the function that is sent to it. */
declare const document: { readonly body: { readonly textContent: string | null } };

const SAVES = 9;
const CHROMIUM = process.env.GRIDARENA_CHROMIUM ?? "/usr/bin/chromium";

/** Each prints its version, by which its game is known on the page. */
const BOTS: Record<string, (version: string) => string> = {
  "Bot.ts": (version) => `
import { Player } from "gridarena/pyrat";
export default class extends Player {
  preprocessing() { console.log("${version}"); }
  turn() { return this.random.choice(["north", "south", "east", "west"]); }
}`,
  "Bot.py": (version) => `
import random
from pyrat import Action, Player
class Bot(Player):
    def preprocessing(self, maze, game_state):
        print("${version}")
    def turn(self, maze, game_state):
        return random.choice(list(Action))`,
};

/** The milliseconds that each save took to show, in order of size. */
async function timeSaves(page: Page, file: string): Promise<number[]> {
  const cwd = mkdtempSync(join(tmpdir(), "gridarena-bench-"));
  const save = (version: string): void => writeFileSync(join(cwd, file), BOTS[file](version));
  const shown = (version: string): Promise<unknown> =>
    page.waitForFunction((text) => document.body.textContent?.includes(text), version);
  save("first version");
  const line = `watch pyrat --bot ${file} --bot greedy --seed 1 --web --port 0 --stop-at 1`;
  const watch = spawn(process.execPath, [CLI, ...line.split(" ")], { cwd });
  try {
    const [greeting] = await once(watch.stdout, "data");
    await page.goto(/http\S+/.exec(greeting)?.[0] ?? "");
    await shown("first version");
    const times: number[] = [];
    for (let count = 0; count < SAVES; count++) {
      const started = performance.now();
      save(`version ${count}`);
      await shown(`version ${count}`);
      times.push(Math.round(performance.now() - started));
    }
    return times.sort((a, b) => a - b);
  } finally {
    watch.kill();
    await once(watch, "close");
    rmSync(cwd, { recursive: true });
  }
}

const browser = await chromium.launch({ executablePath: CHROMIUM });
try {
  for (const file of Object.keys(BOTS)) {
    const times = await timeSaves(await browser.newPage(), file);
    console.log(`${file}: median ${times[SAVES >> 1]} ms, slowest ${times.at(-1)} ms`);
  }
} finally {
  await browser.close();
}
