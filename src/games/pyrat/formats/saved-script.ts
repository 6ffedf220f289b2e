/** Writes a game as PyRat saves one: a Python script that plays it again. saved-game.ts reads it. */
import type { Replay } from "../../../core/replay.js";
import type { PyRatTypes } from "../rules/state.js";

const PLAY = `    game = Game(**game_config)
    for each in player_descriptions:
        player = FixedPlayer(each["actions"], each["name"], each["skin"])
        game.add_player(player, each["team"], each["location"])
    stats = game.start()
    pprint.pprint(stats)`;

/** `skins` is by seat. A text in JSON is one in Python too. */
export function formatSavedGame(replay: Replay<PyRatTypes>, skins: readonly string[]): string {
  const { maze, cheese, players, maxTurns } = replay.board;
  const config = [
    `"game_mode": GameMode.SEQUENTIAL`,
    `"fixed_maze": ${JSON.stringify(maze).replaceAll('"', "").replace(/[:,]/g, "$& ")}`,
    `"fixed_cheese": [${cheese.join(", ")}]`,
    // PyRat has no such option, so it is left out of every game that PyRat could have finished.
    ...(replay.moves.length === maxTurns ? [`"max_turns": ${maxTurns}`] : []),
  ];
  const descriptions = players.map(({ name, team, start }, seat) => {
    const actions = replay.moves.flatMap((move) => move[seat] ?? []);
    const fields = [
      `"name": ${JSON.stringify(name)}`,
      `"skin": PlayerSkin.${skins[seat].toUpperCase()}`,
      `"team": ${JSON.stringify(team)}`,
      `"location": ${start}`,
      `"actions": [${actions.map((action) => `Action.${action.toUpperCase()}`).join(", ")}]`,
    ];
    return `{${fields.join(", ")}}`;
  });
  return `"""A saved game. Run it with Python, or open it with gridarena replay."""

import pprint

from pyrat import Action, FixedPlayer, Game, GameMode, PlayerSkin

if __name__ == "__main__":
    game_config = {${oneALine(config)}}
    player_descriptions = [${oneALine(descriptions)}]
${PLAY}
`;
}

function oneALine(items: readonly string[]): string {
  return `\n${items.map((item) => `        ${item},\n`).join("")}    `;
}
