/** The wait for the first prompt, against the wait for a Node that does nothing. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLI } from "./command.js";
import { against, median, medianRatio, show, spell } from "./figures.js";

const RUNS = 25;
const PROMPT = "(WASD): ";
const SHORT_RUNS = {
  "--version": "--version",
  "play --plain, with no input": "play minotaur --plain",
  "sim, 20 games": "sim pyrat --bot random3 --bot random3 --games 20 --seed 1",
};

export async function measureStart(earlier?: string): Promise<void> {
  console.log("From starting play minotaur --plain to its first prompt, by wall time");
  await compare("in this environment", process.env);
  // Some variables, such as NODE_EXTRA_CA_CERTS, slow every Node, which flatters the ratio.
  await compare("in an empty environment", {});
  if (earlier) await compareBuilds(earlier);
}

async function compareBuilds(earlier: string): Promise<void> {
  console.log("From start to end, beside the earlier build");
  for (const [label, line] of Object.entries(SHORT_RUNS)) {
    const [before, now]: number[][] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      before.push(await msToEnd([earlier, ...line.split(" ")], {}));
      now.push(await msToEnd([CLI, ...line.split(" ")], {}));
    }
    const ratio = medianRatio(now, before);
    const times = `${spell(ratio)} times its ${spell(median(before))} ms`;
    show(label, `${spell(median(now))} ms, ${times} ${against(ratio, "at most", 1.05)}`);
  }
}

async function compare(label: string, env: NodeJS.ProcessEnv): Promise<void> {
  const [bare, ours]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    bare.push(await msToEnd(["-e", "0"], env));
    ours.push(await msToPrompt([CLI, "play", "minotaur", "--plain"], env));
  }
  const ratio = medianRatio(ours, bare);
  const times = `${spell(ratio)} times the ${spell(median(bare))} ms of node -e 0`;
  show(label, `${spell(median(ours))} ms, ${times} ${against(ratio, "at most", 2)}`);
}

async function msToEnd(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const started = performance.now();
  const [status] = await once(spawn(process.execPath, args, { env, stdio: "ignore" }), "exit");
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with status ${status}`);
  return performance.now() - started;
}

async function msToPrompt(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env });
  let shown = "";
  let ms: number | undefined;
  child.stdout.on("data", (text) => {
    shown += text;
    if (ms !== undefined || !shown.includes(PROMPT)) return;
    ms = performance.now() - started;
    child.stdin.end();
  });
  await once(child, "close");
  if (ms === undefined) throw new Error(`No prompt came, but: ${shown}`);
  return ms;
}
