/** One game of a Python program's `Game`. Its methods are what Python calls. */

import { secondsNow } from "../../arena/play/clock.js";
import { localBot, type Participant, setTable } from "../../arena/play/deal.js";
import type { Table } from "../../arena/play/table.js";
import type { Phase } from "../../core/faults.js";
import { Match } from "../../core/match.js";
import { ReplayingChance } from "../../core/randomness/chance.js";
import { checkChoice } from "../../core/values/checks.js";
import { checkReplayPath, saveReplay } from "../../files/files.js";
import { pyratEntry } from "../../games/pyrat/entry.js";
import { formatSavedGame } from "../../games/pyrat/formats/saved-script.js";
import { passagesOf } from "../../games/pyrat/graph/layout.js";
import type { PyRatTypes } from "../../games/pyrat/rules/state.js";
import { RemoteObject } from "../transport/routes.js";
import { dealBoard } from "./boards.js";
import type { Answer, GameRequest, Question } from "./messages.js";
import { type MoveTable, tabulateMoves } from "./move-table.js";
import { inlinePage, type ShowRequest, showInBrowser } from "./pages.js";
import { PythonSeat } from "./python-seat.js";

const { game, bots, botKit } = pyratEntry;

export function startGame(request: GameRequest): RemoteObject {
  const started = new PythonGame(request);
  return new RemoteObject(started, started.opening());
}

export function checkBuiltIn(id: string): string {
  return checkChoice("a built-in player", id, Object.keys(bots));
}

class PythonGame {
  readonly #table: Table<PyRatTypes>;
  readonly #everyTurn: boolean;
  /** Python may play on alone while its players only walk. */
  readonly #hasQuietTurns: boolean;
  readonly #sender = botKit.sender();

  constructor(request: GameRequest) {
    const players = request.players.map((player) => participant(player, request));
    const board = dealBoard({ ...request.board, players }, request.anyMaze);
    const match = new Match(game, board, { chance: new ReplayingChance([]), soloName: "" });
    this.#table = setTable({ game, seed: request.botSeed, clock: secondsNow }, players, match);
    this.#everyTurn = request.everyTurn;
    const hasBuiltIn = request.players.some(({ builtIn }) => builtIn !== undefined);
    this.#hasQuietTurns = !(hasBuiltIn || request.everyTurn || request.isLive || request.deadlines);
  }

  /** What preprocessing is given. */
  opening(): { layout: unknown; view: unknown; moves: MoveTable | null } {
    const { board, state } = this.#table.match;
    const layout = this.#sender.setting(game.setting(board));
    const moves = this.#hasQuietTurns ? tabulateMoves(passagesOf(board)) : null;
    return { layout, view: this.#sender.view(state.preprocessingView(0)), moves };
  }

  async prepare(answers: readonly Answer[]): Promise<Question> {
    this.#hear("preprocessing", answers);
    await this.#table.prepare();
    return this.#question();
  }

  /** Plays the turns that Python has answered, and on until there is something to tell it or ask it. */
  play(turns: readonly (readonly Answer[])[]): Question {
    const table = this.#table;
    for (const answers of turns) {
      this.#hear("turn", answers);
      if (this.#everyTurn) table.match.playTurn(table.seats);
      else table.playAtOnce();
    }
    return this.#question();
  }

  finish(answers: readonly Answer[]): Promise<void> {
    this.#hear("postprocessing", answers);
    return this.#table.finish();
  }

  showInBrowser(request: ShowRequest): Promise<void> {
    return showInBrowser(this.#table.match.replay(), request);
  }

  inlinePage(request: ShowRequest): string {
    return inlinePage(this.#table.match.replay(), request);
  }

  saveReplay(path: string): void {
    checkReplayPath(path);
    saveReplay(path, this.#table.match.replay());
  }

  savedGame(skins: readonly string[]): string {
    return formatSavedGame(this.#table.match.replay(), skins);
  }

  #hear(phase: Phase, answers: readonly Answer[]): void {
    for (const answer of answers) {
      const seat = this.#table.seats[answer.seat];
      if (seat instanceof PythonSeat) seat.hear(phase, answer);
    }
  }

  #question(): Question {
    const { match, seats } = this.#table;
    return {
      view: this.#sender.view(match.state.view(0)),
      seats: match.seatsToMove().filter((seat) => seats[seat].needsAction),
      stats: match.over ? match.state.stats(match.conduct) : undefined,
    };
  }
}

function participant(
  { name, team, builtIn }: GameRequest["players"][number],
  { deadlines }: GameRequest,
): Participant<PyRatTypes> {
  if (builtIn !== undefined) return localBot({ name, team, create: () => new bots[builtIn]() });
  return { name, team, sit: (match, seat) => new PythonSeat(match, seat, deadlines) };
}
