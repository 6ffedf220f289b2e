// Name:
// Date:
// Minotaur's Maze: lead the hero, H, to the exit, f, before the minotaur, M, catches them.

/**
 * Constructs the Maze, the Hero and the Minotaur, and plays turns until the game ends.
 *
 * 1. Draw the maze.
 * 2. Ask "Choose a Direction (WASD):" until you get one, in either letter case.
 * 3. Move the hero. Onto "f" is a win, and onto "M" a loss. If it ran into a wall, say so.
 * 4. Move the minotaur. Onto "H" is a loss.
 *
 * At the end, draw the maze once more, and say who won. To ask, use `createInterface` from
 * "node:readline/promises", and close it at the end, or the program will not stop.
 */
export async function main(): Promise<void> {
  throw new Error("write main");
}

await main();
