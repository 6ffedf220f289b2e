/** PyRat's part of the bot protocol, which docs/protocol.md describes. */
import type { BotKit, Receiver, Sender } from "../../core/bot-kit.js";
import { STARTERS } from "./bot-kit/starters.js";
import { GameState, type Mud, seatsOf } from "./game-state.js";
import { Maze } from "./maze.js";
import type { Layout, PyRatTypes } from "./types.js";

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
  starter: (language, className) => STARTERS[language](className),
  rival: "random3",
  sender: () => new PyRatSender(),
  receiver: () => new PyRatReceiver(),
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

class PyRatReceiver implements Receiver<PyRatTypes> {
  /** Never handed to the bot, so that no edit of its view can spoil a later update. */
  readonly #known = {} as SentView;
  #view?: GameState;

  setting(data: unknown): Maze {
    return new Maze(data as Layout);
  }

  /** As in the engine, preprocessing has an object of its own, and the turns share one. */
  view(data: unknown): GameState {
    const known = Object.assign(this.#known, data as Partial<SentView>);
    const view = this.#view ?? blankView(known);
    if (known.turn > 0) this.#view = view;
    for (const [seat, name] of known.players.entries()) {
      view.playerLocations[name] = known.locations[seat];
      view.scorePerPlayer[name] = known.scores[seat];
      view.muds[name] = { ...known.muds[seat] };
    }
    view.cheese = known.cheese.slice();
    view.turn = known.turn;
    return view;
  }
}

function sameMud(a: Mud, b: Mud): boolean {
  return a.target === b.target && a.count === b.count;
}

function blankView({ players, teams, maxTurns }: SentView): GameState {
  const namesIn = (team: string): string[] => players.filter((_, seat) => teams[seat] === team);
  // Object.fromEntries makes any name a plain key, even "__proto__".
  const byName = <Value>(value: Value): Record<string, Value> =>
    Object.fromEntries(players.map((name) => [name, value]));
  const view = new GameState();
  view.players = [...players];
  view.teams = Object.fromEntries(teams.map((team) => [team, namesIn(team)]));
  view.playerLocations = byName(0);
  view.scorePerPlayer = byName(0);
  view.muds = byName({ target: null, count: 0 });
  view.maxTurns = maxTurns;
  return view;
}
