import { InputError, quote, within } from "./errors.js";
import type { Game, GameTypes, SeatOutcome } from "./game.js";
import { Match } from "./match.js";
import { checkDrawing } from "./notes/draw.js";
import { ReplayingChance } from "./randomness/chance.js";
import type { Replay } from "./replay.js";
import type { Seat } from "./seat.js";
import { checkDistinct } from "./values/checks.js";

/** Plays a replay back through the real rules, one turn at a time. It never runs a bot. */
export class Playback<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly #replay: Replay;
  readonly #chance: ReplayingChance;
  readonly #seats: readonly Seat<T>[];

  constructor(game: Game<T>, replay: Replay, { unrecorded = false } = {}) {
    checkRulesVersion(game, replay.rulesVersion);
    const board = within("board", () => game.checkBoard(replay.board));
    this.#replay = replay;
    this.#chance = new ReplayingChance(replay.chance);
    this.match = new Match(game, board, {
      chance: this.#chance,
      soloName: replay.players[0],
      unrecorded,
    });
    this.#seats = this.match.names.map((_, seat) => ({
      act: () => this.match.state.checkAction(this.nextMove[seat]),
    }));
    this.#checkSeats();
    this.#checkMisses();
    for (const miss of replay.misses) this.match.miss(miss);
    this.match.takeOvers = replay.takeOvers;
    this.#restoreNotes();
    this.#applyForfeits();
  }

  get done(): boolean {
    return this.match.state.turn >= this.#replay.moves.length;
  }

  get nextMove(): readonly unknown[] {
    return this.#replay.moves[this.match.state.turn];
  }

  step(): void {
    const { match, nextMove } = this;
    within(`turn ${match.state.turn + 1}`, () => {
      if (match.over) throw new InputError("the game is already over");
      if (nextMove.length !== match.names.length)
        throw new InputError("a turn needs one entry a seat");
      // A seat that has forfeited is not asked, but a replay states its action too.
      for (const { seat } of match.forfeits)
        if (match.state.isToMove(seat)) this.#seats[seat].act();
      match.playTurn(this.#seats);
    });
    this.#applyForfeits();
  }

  /** Plays the rest, and throws an InputError unless it ends as the replay says it did. */
  verify(): Match<T> {
    while (!this.done) this.step();
    if (this.#chance.unused > 0)
      throw new InputError("the replay has chance events that no turn uses");
    const played = describeOutcome(this.match.over ? this.match.outcome() : null);
    const saved = describeOutcome(this.#replay.outcome);
    if (played !== saved)
      throw new InputError(`the moves give ${played}, but the replay says ${saved}`);
    return this.match;
  }

  #checkSeats(): void {
    const { players, misses, forfeits, moves, logs = [], drawings = [] } = this.#replay;
    const { takeOvers = [] } = this.#replay;
    if (players.length === 0 || JSON.stringify(players) !== JSON.stringify(this.match.names)) {
      throw new InputError(`players ${quote(players)} do not match the board's seats`);
    }
    const stray = [...misses, ...forfeits, ...takeOvers, ...logs, ...drawings].find(
      ({ seat, turn }) => seat >= players.length || turn > moves.length + 1,
    );
    if (stray) throw new InputError(`${quote(stray)} names a seat or turn that the game lacks`);
    if (new Set(forfeits.map(({ seat }) => seat)).size < forfeits.length) {
      throw new InputError("a seat forfeits twice");
    }
  }

  #checkMisses(): void {
    const { misses, moves } = this.#replay;
    const idle = this.match.game.contest?.idleAction;
    checkDistinct(
      "the list of misses",
      misses.map(({ turn, seat }) => `turn ${turn}, seat ${seat}`),
    );
    // A forfeit can end the game before the turn that was missed is played.
    const wrong = misses.find(
      ({ turn, seat }) => moves[turn - 1] && moves[turn - 1][seat] !== idle,
    );
    if (wrong) throw new InputError(`${quote(wrong)} is a miss by a seat that did not stand still`);
  }

  #restoreNotes(): void {
    const { game, board, notes } = this.match;
    notes.logs = [...(this.#replay.logs ?? [])];
    notes.drawings = (this.#replay.drawings ?? []).map((drawing) => ({
      ...drawing,
      ...within("a drawing", () => checkDrawing(game, board, drawing)),
    }));
  }

  /** A forfeit comes before the turn that it names. */
  #applyForfeits(): void {
    for (const forfeit of this.#replay.forfeits) {
      const due = forfeit.turn <= this.match.state.turn + 1;
      if (due && !this.match.hasForfeited(forfeit.seat)) this.match.forfeit(forfeit);
    }
  }
}

function checkRulesVersion({ id, rulesVersion }: Game, version: number): void {
  if (version > rulesVersion) {
    throw new InputError(
      `the replay follows version ${version} of the ${id} rules, and this gridarena knows version ${rulesVersion}; upgrade gridarena`,
    );
  }
  if (version < rulesVersion)
    throw new InputError(`the ${id} rules never had a version ${version}`);
}

function describeOutcome(outcome: readonly SeatOutcome[] | null): string {
  if (outcome === null) return "an unfinished game";
  return (
    outcome.map(({ result, score }) => `a ${result} (score ${score})`).join(" and ") || "no result"
  );
}
