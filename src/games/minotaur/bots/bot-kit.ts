/** Minotaur's Maze's part of the bot protocol, which docs/protocol.md describes. */
import { type BotKit, plainBotKit, type Receiver } from "../../../catalogue/bot-kit.js";
import { createRandom } from "../../../core/randomness/random.js";
import { minotaur } from "../rules/game.js";
import type { MinotaurTypes } from "../rules/state.js";
import type { Maze, View } from "../rules/types.js";

export const botKit: BotKit<MinotaurTypes> = {
  // The whole view is as small as an update would be.
  ...plainBotKit<MinotaurTypes>("shortest"),
  receiver,
};

function receiver(): Receiver<MinotaurTypes> {
  // A state needs chance, but one that is only looked at draws none.
  const chance = createRandom(0);
  let maze: Maze;
  return {
    setting(data) {
      maze = data as Maze;
      return maze;
    },
    view: (data) => minotaur.stateFrom(maze, data as View, chance).view(),
  };
}
