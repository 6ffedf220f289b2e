import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verifyReplay } from "../../src/arena/play/replays.js";

/** The samples hold a save's two literals as JSON; this spells them as PyRat's script does. */
const asPython = (data) => JSON.stringify(data).replace(/"(\d+|\w+\.[A-Z]+)"/g, "$1");

test.each([1, 2])("PyRat's saved game %i replays to its result", (number) => {
  const path = join(
    process.env.GRIDARENA_REFERENCE,
    `pyrat/samples/saved-game-${number}.data.json`,
  );
  const { game_config, player_descriptions, result } = JSON.parse(readFileSync(path, "utf8"));
  const { turns, players } = verifyReplay(
    `game_config = ${asPython(game_config)}\nplayer_descriptions = ${asPython(player_descriptions)}\n`,
  );
  const scores = Object.fromEntries(players.map(({ name, score }) => [name, score]));
  expect({ turns, scores }).toEqual(result);
});
