import { GameState, type Mud } from "./game-state.js";
import type { Rat } from "./rat.js";

/** Keeps one seat's view up to date, and undoes its bot's edits to all that changes in a game. */
export class ViewWriter {
  readonly #view = new GameState();
  readonly #rats: readonly Rat[];

  constructor(rats: readonly Rat[], maxTurns: number) {
    this.#rats = rats;
    const view = this.#view;
    view.maxTurns = maxTurns;
    for (const { name, team } of rats) {
      addKey(view.muds, name, { target: null, count: 0 });
      addKey(view.scorePerPlayer, name, 0);
      addKey(view.playerLocations, name, 0);
      view.players.push(name);
      if (!Object.hasOwn(view.teams, team)) addKey(view.teams, team, []);
      view.teams[team].push(name);
    }
  }

  /** `scores` is by seat. */
  write(turn: number, cheese: readonly number[], scores: readonly number[]): GameState {
    const view = this.#view;
    const rats = this.#rats;
    for (let seat = 0; seat < rats.length; seat++) {
      view.playerLocations[rats[seat].name] = rats[seat].cell;
    }
    this.#writeMuds(view.muds);
    this.#writeScores(view.scorePerPlayer, scores);
    if (!sameCells(view.cheese, cheese)) view.cheese = cheese.slice();
    view.turn = turn;
    return view;
  }

  // Storing under a name is slow, and reading a record through is quick. So these two read for as
  // long as the keys come in seat order, as they nearly always do, and store only the rest.

  #writeMuds(muds: Record<string, Mud>): void {
    const rats = this.#rats;
    let seat = 0;
    for (const name in muds) {
      const mud = muds[name];
      if (seat === rats.length || name !== rats[seat].name || !mud) break;
      describeMud(rats[seat++], mud);
    }
    for (; seat < rats.length; seat++) {
      muds[rats[seat].name] = describeMud(rats[seat], { target: null, count: 0 });
    }
  }

  #writeScores(record: Record<string, number>, scores: readonly number[]): void {
    const rats = this.#rats;
    let seat = 0;
    for (const name in record) {
      if (seat === rats.length || name !== rats[seat].name || record[name] !== scores[seat]) break;
      seat++;
    }
    for (; seat < rats.length; seat++) record[rats[seat].name] = scores[seat];
  }
}

function describeMud(rat: Rat, mud: Mud): Mud {
  mud.target = rat.inMud ? rat.target : null;
  mud.count = rat.mudCount;
  return mud;
}

function sameCells(shown: readonly number[], cells: readonly number[]): boolean {
  if (shown?.length !== cells.length) return false;
  for (let index = 0; index < cells.length; index++) {
    if (shown[index] !== cells[index]) return false;
  }
  return true;
}

/** Assigning to "__proto__" would not make a key. */
function addKey<Value>(record: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, writable: true, enumerable: true });
}
