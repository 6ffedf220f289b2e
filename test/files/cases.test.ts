/** Small files of the kinds that people bring, each with its command and right value. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Flags } from "../../src/catalogue/flags.js";
import { findEntry } from "../../src/games/index.js";
import { folderWith, gridarena } from "../support/command.js";

const read = (name) => readFileSync(new URL(`../fixtures/cases/${name}`, import.meta.url));
const CASES = String(read("expected.jsonl")).trim().split("\n").map(JSON.parse);
const SCREEN = { columns: 80, rows: 24, unicode: false, color: false };

const toSixPlaces = (data) =>
  JSON.parse(JSON.stringify(data), (_, each) =>
    typeof each === "number" ? Number(each.toFixed(6)) : each,
  );

test.each(CASES)("$file: $note", ({ file, command: [, game, , flag, value], right }) => {
  const flags = new Flags(new Map(flag ? [[flag.slice(2), value]] : []), undefined);
  const analyze = () => findEntry(game).analyzer(flags, SCREEN)({ name: file, bytes: read(file) });
  if (right === "refused") expect(analyze).toThrow("squeezed");
  else expect(toSixPlaces(analyze().data)).toMatchObject(right);
});

test.each([
  ["analyze mines game.AVF", "game.AVF: .AVF files are replays from other Minesweeper programs"],
  ["play mines --board game.evf", "game.evf: .evf files are replays"],
  ["replay game.evf", "game.evf: .evf files are replays"],
  ["analyze mines bare.txt", "add that line, or analyze it with --mines"],
])("%s is refused", (command, message) => {
  const cwd = folderWith({ "game.AVF": "*.", "game.evf": "*.", "bare.txt": "1H\nHH\n" });
  expect(gridarena(command, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
