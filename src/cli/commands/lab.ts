import { readSeed } from "../../arena/flags/board-flags.js";
import { packagePath } from "../../files/package-path.js";
import { main } from "../../lab/main.js";
import { Maze } from "../../lab/maze.js";
import type { Command } from "../command.js";
import { announceSeed, SEED_FLAG } from "../common-flags.js";

export const lab: Command = {
  usage: "lab",
  summary: "run the Minotaur lab's own program, on ./minomaze.txt if there is one",
  flags: {
    ...SEED_FLAG,
    "--source": "print the folder that holds the model answer, in Python and in TypeScript",
  },

  async run({ flags }) {
    if (flags.has("source")) return console.log(packagePath("src/lab"));
    const seed = readSeed(flags);
    // Fills the singleton now, so that a bad maze file is refused before anything else is said.
    new Maze();
    announceSeed(flags, seed);
    process.env.GRIDARENA_SEED = String(seed);
    await main();
  },
};
