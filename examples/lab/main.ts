// Name:
// Date:
// Minotaur's Maze: lead the hero, H, to the exit, f, before the minotaur, M, catches them.

/**
 * Constructs the Maze, the Hero and the Minotaur, and plays turns until the game ends.
 *
 * 1. Draw the maze.
 * 2. Ask "Choose a Direction (WASD):" until you get w, a, s or d, in upper or lower case.
 * 3. Move the hero. If the move returns "f", the player wins. If it returns "M", the player
 *    loses. If it returns "*", say that the hero ran into a wall.
 * 4. Move the minotaur. If the move returns "H", the player loses.
 *
 * At the end, draw the maze once more, and say who won. To ask, use `createInterface` from
 * "node:readline/promises", and close it at the end, or the program will not stop.
 */
export async function main(): Promise<void> {
  throw new Error("write main");
}

await main();
