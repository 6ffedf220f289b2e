import { GameState, type Mud } from "./game-state.js";
import type { Rat } from "./rat.js";

/** Keeps one seat's view up to date, and undoes its bot's edits to all that changes in a game. */
export class ViewWriter {
  readonly #view = new GameState();
  readonly #rats: readonly Readonly<Rat>[];
  /** The seat whose name sorts first, and the next. */
  readonly #first: number;
  readonly #second: number;

  constructor(rats: readonly Readonly<Rat>[], maxTurns: number) {
    this.#rats = rats;
    this.#first = rats.length > 1 && rats[1].name < rats[0].name ? 1 : 0;
    this.#second = rats.length > 1 ? 1 - this.#first : 0;
    const view = this.#view;
    view.maxTurns = maxTurns;
    for (const rat of rats) {
      addKey(view.muds, rat.name, mudOf(rat));
      addKey(view.scorePerPlayer, rat.name, 0);
      addKey(view.playerLocations, rat.name, 0);
      view.players.push(rat.name);
      if (!Object.hasOwn(view.teams, rat.team)) addKey(view.teams, rat.team, []);
      view.teams[rat.team].push(rat.name);
    }
  }

  /** `scores` is by seat. */
  write(turn: number, cheese: readonly number[], scores: readonly number[]): GameState {
    const view = this.#view;
    const { playerLocations, scorePerPlayer, muds } = view;
    const first = this.#rats[this.#first];
    const second = this.#rats[this.#second];
    // A store under a name is ten times as quick on a line that only ever meets that name. So each
    // player of a duel has lines of its own, whichever seat it is in.
    playerLocations[first.name] = first.cell;
    scorePerPlayer[first.name] = scores[this.#first];
    muds[first.name] = mudOf(first);
    playerLocations[second.name] = second.cell;
    scorePerPlayer[second.name] = scores[this.#second];
    muds[second.name] = mudOf(second);
    for (let seat = 2; seat < this.#rats.length; seat++) {
      const rat = this.#rats[seat];
      playerLocations[rat.name] = rat.cell;
      scorePerPlayer[rat.name] = scores[seat];
      muds[rat.name] = mudOf(rat);
    }
    view.cheese = cheese.slice();
    view.turn = turn;
    return view;
  }
}

function mudOf(rat: Readonly<Rat>): Mud {
  return { target: rat.inMud ? rat.target : null, count: rat.mudCount };
}

/** Assigning to "__proto__" would not make a key. */
function addKey<Value>(record: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, writable: true, enumerable: true });
}
