/**
 * Minotaur's Maze: lead the hero, H, through the maze to its exit, f, before the minotaur, M,
 * catches them. On each turn the player steps with W, A, S or D, and then the minotaur moves.
 *
 * The program shows the singleton pattern. The hero, the minotaur and this file each call
 * `new Maze()`, and all get the same maze.
 */
import { type Direction, EXIT, HERO, MINOTAUR, WALL } from "../games/minotaur/rules/grid.js";
import {
  CAUGHT,
  ESCAPED,
  HIT_WALL,
  PROMPT,
  parseDirection,
} from "../games/minotaur/terminal/text-view.js";
import { LineInput } from "../terminal/line/input.js";
import { Hero } from "./hero.js";
import { Maze } from "./maze.js";
import { Minotaur } from "./minotaur.js";

/** Plays one game, until the hero escapes, is caught, or the player leaves. */
export async function main(): Promise<void> {
  const maze = new Maze();
  const hero = new Hero();
  const minotaur = new Minotaur();
  const input = new LineInput(process.stdout);

  console.log(`\n${maze}`);
  let ending: string | undefined;
  while (!ending) {
    const direction = await input.ask(PROMPT, parseDirection);
    if (!direction) break;
    ending = playTurn(hero, minotaur, direction);
    console.log(`\n${maze}`);
  }
  if (ending) console.log(ending);
  input.close();
}

/** Moves the hero and then the minotaur. Returns the last message if that ends the game. */
function playTurn(hero: Hero, minotaur: Minotaur, direction: Direction): string | undefined {
  const inTheWay = moveHero(hero, direction);
  if (inTheWay === EXIT) return ESCAPED;
  if (inTheWay === MINOTAUR) return CAUGHT;
  if (inTheWay === WALL) console.log(HIT_WALL);
  return minotaur.moveMinotaur() === HERO ? CAUGHT : undefined;
}

/** Returns the character that was in the hero's way. */
function moveHero(hero: Hero, direction: Direction): string {
  switch (direction) {
    case "up":
      return hero.goUp();
    case "down":
      return hero.goDown();
    case "left":
      return hero.goLeft();
    case "right":
      return hero.goRight();
  }
}
