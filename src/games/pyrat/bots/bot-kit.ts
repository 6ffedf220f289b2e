/** PyRat's part of the bot protocol, which docs/reference/protocol.md describes. */
import type { BotKit, Receiver, Sender } from "../../../catalogue/bot-kit.js";
import { NONE } from "../graph/geometry.js";
import { Maze } from "../graph/maze.js";
import type { Layout } from "../graph/passages.js";
import { type GameState, type Mud, seatsOf } from "../rules/game-state.js";
import { Rat } from "../rules/rat.js";
import type { PyRatTypes } from "../rules/state.js";
import { ViewWriter } from "../rules/view-writer.js";
import { PyRatMirror } from "./mirror.js";

/** A view as it travels. Every list but `cheese` is by seat. An update has only what changed. */
interface SentView {
  turn: number;
  maxTurns: number;
  players: string[];
  teams: string[];
  locations: number[];
  muds: Mud[];
  scores: number[];
  cheese: number[];
}

export const botKit: BotKit<PyRatTypes> = {
  opponent: "random3",
  sender: () => new PyRatSender(),
  receiver: () => new PyRatReceiver(),
  mirror: (state, seat) => new PyRatMirror(state, seat),
};

class PyRatSender implements Sender<PyRatTypes> {
  /** As last sent. Absent before the first view. */
  #muds?: Mud[];
  #cheeseCount = -1;

  setting(maze: Maze): Layout {
    return maze.toJSON();
  }

  view(view: GameState): Partial<SentView> {
    const { turn, players, cheese } = view;
    const sent: Partial<SentView> = { turn };
    if (!this.#muds) {
      sent.maxTurns = view.maxTurns;
      sent.players = players;
      sent.teams = seatsOf(view).map(({ team }) => team);
    }
    sent.locations = players.map((name) => view.playerLocations[name]);
    if (!this.#muds?.every((mud, seat) => sameMud(mud, view.muds[players[seat]]))) {
      this.#muds = players.map((name) => ({ ...view.muds[name] }));
      sent.muds = this.#muds;
    }
    // Only eating changes a score.
    if (cheese.length !== this.#cheeseCount) {
      this.#cheeseCount = cheese.length;
      sent.scores = players.map((name) => view.scorePerPlayer[name]);
      sent.cheese = cheese;
    }
    return sent;
  }
}

/** Writes views as the engine does, so a bot that keeps or edits one cannot tell the difference. */
class PyRatReceiver implements Receiver<PyRatTypes> {
  readonly #known = {} as SentView;
  #rats?: Rat[];
  #writer?: ViewWriter;

  setting(data: unknown): Maze {
    return new Maze(data as Layout);
  }

  view(data: unknown): GameState {
    const known = Object.assign(this.#known, data as Partial<SentView>);
    this.#rats ??= known.players.map((name, seat) => new Rat(name, known.teams[seat], NONE));
    for (const [seat, rat] of this.#rats.entries()) {
      rat.cell = known.locations[seat];
      rat.target = known.muds[seat].target ?? NONE;
      rat.mudCount = known.muds[seat].count;
    }
    const writer = this.#writer ?? new ViewWriter(this.#rats, known.maxTurns);
    // Preprocessing has a view of its own, and the turns share one.
    if (known.turn > 0) this.#writer = writer;
    return writer.write(known.turn, known.cheese, known.scores);
  }
}

function sameMud(a: Mud, b: Mud): boolean {
  return a.target === b.target && a.count === b.count;
}
