import { quote } from "../../../core/errors.js";
import { DEFAULT_MAX_TURNS } from "../../../core/values/limits.js";
import { Scoreboard } from "./scoreboard.js";

export interface Mud {
  /** The cell that the player will land on, or null if it is not in mud. */
  target: number | null;
  /** Turns until it lands. */
  count: number;
}

/** What every player sees. It is the bot's own: changing it changes nothing in the game. */
export class GameState {
  /** A player in mud shows on the cell that it left. */
  playerLocations: Record<string, number> = {};
  scorePerPlayer: Record<string, number> = {};
  muds: Record<string, Mud> = {};
  /** The names of each team's players. */
  teams: Record<string, string[]> = {};
  cheese: number[] = [];
  /** The turn being asked for: 0 in `preprocessing`, then 1, 2, 3... */
  turn = 0;
  /** The last turn that can be played. */
  maxTurns = DEFAULT_MAX_TURNS;
  /** Names by seat. The records above cannot keep this order for a name such as "7". */
  players: string[] = [];

  getPlayers(): string[] {
    return [...this.players];
  }

  isInMud(name: string): boolean {
    if (!this.players.includes(name)) throw new Error(`${quote(name)} is not in the game`);
    return this.muds[name].target !== null;
  }

  getScorePerTeam(): Record<string, number> {
    const seats = seatsOf(this);
    const teams = [...new Set(seats.map(({ team }) => team))];
    const scores = Scoreboard.of(seats).teamScores();
    return Object.fromEntries(teams.map((team, index) => [team, scores[index]]));
  }

  gameOver(): boolean {
    return this.turn > this.maxTurns || Scoreboard.of(seatsOf(this)).isDecided(this.cheese.length);
  }

  /** A copy that later turns leave alone. */
  copy(): GameState {
    return Object.assign(new GameState(), JSON.parse(JSON.stringify(this)));
  }
}

/** Each seat's name, team and score. */
export function seatsOf(view: GameState): { name: string; team: string; score: number }[] {
  const teams = Object.keys(view.teams);
  return view.players.map((name) => ({
    name,
    team: teams.find((team) => view.teams[team].includes(name)) ?? name,
    score: view.scorePerPlayer[name],
  }));
}
