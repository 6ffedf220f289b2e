/** The flags that shape a tournament. */

import { MATCH_DEADLINES } from "../arena/fixtures/limits.js";
import { readBoards, readSeed } from "../arena/flags/board-flags.js";
import {
  GAME_TIME_FLAG,
  limitFlags,
  readGameTime,
  readLimits,
} from "../arena/flags/limit-flags.js";
import { readAllow } from "../catalogue/allow.js";
import type { CatalogueEntry } from "../catalogue/entry.js";
import type { FlagHelp, Flags } from "../catalogue/flags.js";
import { InputError } from "../core/errors.js";
import { checkChoice } from "../core/values/checks.js";
import { MAX_JOBS } from "../runner/cores.js";
import { MAX_SERIES_GAMES } from "./formats/series.js";
import type { RequestedSettings } from "./settings.js";
import { DEFAULT_GAMES, FORMATS, TIE_BREAKS } from "./types.js";

/** Two bots that stand still would otherwise hold the class up for hours. */
const CONTEST_MAX_TURNS = 2000;
const MAX_GAMES = 1_000_000;
const MAX_POOLS = 256;

export function tournamentFlags(entry: CatalogueEntry): FlagHelp {
  const contest = {
    "--format <name>": "round-robin (the default), or pools and then a knockout",
    "--games <count>": `games a pair (default: ${DEFAULT_GAMES["round-robin"]}); in pools, at most (default: ${DEFAULT_GAMES.pools})`,
    "--pools <count>": "how many pools (default: up to 16, by the size of the class)",
    "--tie-break <rule>": "in pools: the lead in score (the default), or the lower time",
    "--max-turns <count>": `end a game on the scores after so many turns (default: ${CONTEST_MAX_TURNS})`,
  };
  const solo = {
    "--games <count>": `boards for each bot (default: ${DEFAULT_GAMES.solo})`,
    ...GAME_TIME_FLAG,
    "--max-turns <count>": "a game is lost after so many turns",
  };
  return { ...(entry.game.contest ? contest : solo), ...entry.boardFlags, ...limitFlags(entry) };
}

export function readRequestedSettings(entry: CatalogueEntry, flags: Flags): RequestedSettings {
  const { id, contest } = entry.game;
  const [options, ...moreOptions] = readBoards(entry, flags).map((board) =>
    contest ? { ...board, maxTurns: board.maxTurns ?? CONTEST_MAX_TURNS } : board,
  );
  const format = readFormat(entry, flags);
  const mostGames = format === "pools" ? MAX_SERIES_GAMES : MAX_GAMES;
  return {
    game: id,
    options,
    moreOptions: moreOptions.length > 0 ? moreOptions : undefined,
    seed: flags.has("seed") ? readSeed(flags) : undefined,
    limits: readLimits(flags, contest && MATCH_DEADLINES),
    continueOnError: flags.has("continue-on-error"),
    gameMs: contest ? undefined : readGameTime(flags),
    format,
    allow: flags.has("allow")
      ? readAllow("--allow", flags.text("allow")?.split(",") ?? [])
      : undefined,
    games: flags.count("games", mostGames),
    pools: flags.count("pools", MAX_POOLS),
    tieBreak: format === "pools" ? (flags.choice("tie-break", TIE_BREAKS) ?? "score") : undefined,
  };
}

export function readJobs(flags: Flags): number | undefined {
  return flags.count("jobs", MAX_JOBS);
}

function readFormat({ game }: CatalogueEntry, flags: Flags): RequestedSettings["format"] {
  if (!game.contest) return "solo";
  const spelling = flags.text("format")?.toLowerCase().replace("_", "-");
  const format = checkChoice("--format", spelling ?? "round-robin", FORMATS);
  const stray = ["pools", "tie-break"].find((name) => flags.has(name) && format !== "pools");
  if (stray) throw new InputError(`--${stray} needs --format pools`);
  return format;
}
