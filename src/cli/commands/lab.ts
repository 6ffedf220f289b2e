import { main } from "../../lab/main.js";
import { Maze } from "../../lab/maze.js";
import type { Command } from "../command.js";
import { announceSeed, readSeed, SEED_FLAG } from "../common-flags.js";

export const lab: Command = {
  usage: "lab",
  summary: "run the Minotaur lab's own program, on ./minomaze.txt if there is one",
  flags: SEED_FLAG,

  async run({ flags }) {
    const seed = readSeed(flags);
    // Fills the singleton now, so that a bad maze file is refused before anything else is said.
    new Maze();
    announceSeed(flags, seed);
    process.env.GRIDARENA_SEED = String(seed);
    await main();
  },
};
