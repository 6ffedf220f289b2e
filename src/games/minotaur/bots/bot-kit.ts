/** Minotaur's Maze's part of the bot protocol, which docs/reference/protocol.md describes. */
import { type BotKit, plainBotKit } from "../../../catalogue/bot-kit.js";
import { type MinotaurTypes, Snapshot } from "../rules/state.js";
import type { Maze, View } from "../rules/types.js";

export const botKit: BotKit<MinotaurTypes> = {
  // The whole view is as small as an update would be.
  ...plainBotKit<MinotaurTypes>("shortest"),
  receiver: () => ({ setting: (data) => data as Maze, view: (data) => copyView(data as View) }),
  mirror: (state) => ({ setting: copyMaze, view: () => copyView(state.view()) }),
};

function copyMaze(maze: Maze): Maze {
  return { ...maze, grid: [...maze.grid], start: { ...maze.start }, exit: { ...maze.exit } };
}

function copyView({ hero, minotaur, heading, turn }: View): View {
  return new Snapshot(hero, minotaur, heading, turn);
}
