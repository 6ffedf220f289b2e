/** The wait for the first prompt, against the wait for a Node that does nothing. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLI } from "./command.js";
import { against, median, medianRatio, show, spell } from "./figures.js";

const RUNS = 25;
const PROMPT = "(WASD): ";

export async function measureStart(): Promise<void> {
  console.log("From starting play minotaur --plain to its first prompt, by wall time");
  await compare("in this environment", process.env);
  // Some variables, such as NODE_EXTRA_CA_CERTS, slow every Node, which flatters the ratio.
  await compare("in an empty environment", {});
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
  await once(spawn(process.execPath, args, { env }), "exit");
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
