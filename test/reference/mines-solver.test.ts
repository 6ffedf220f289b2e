/** The solver and the formats against positions and files that other programs made. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  bbbv,
  findHint,
  formatLayout,
  formatPosition,
  mineOdds,
  parseLayout,
  parsePosition,
} from "../../src/api/mines.js";
import { generate, position } from "../games/mines/support.js";
import { clearsWithoutGuessing } from "../games/mines/sure-player.js";

const read = (path) => readFileSync(join(process.env.GRIDARENA_REFERENCE, "mines", path));
const positions = () => String(read("positions.jsonl")).trim().split("\n").map(JSON.parse);

test("every position's odds agree to 1e-9, its safe tiles exactly, and no hint calls a mine safe", () => {
  expect(positions().length).toBe(150);
  for (const { id, rows, mines, p } of positions()) {
    const field = position(rows.join("/"), mines);
    const [found, known] = [mineOdds(field, field).probabilities.flat(), p.flat()];
    const certainties = (risks) => risks.map((risk) => (risk > 0 && risk < 1 ? "unsure" : risk));
    expect(certainties(found), id).toEqual(certainties(known));
    expect(Math.max(...found.map((risk, cell) => Math.abs(risk - known[cell]))), id).toBeLessThan(
      1e-9,
    );

    const hint = findHint(field, field);
    expect(hint.kind, id).toBe(known.includes(0) ? "safe" : "guess");
    expect(hint.reason === "count", id).toBe(id.includes("count"));
    for (const { x, y } of hint.tiles) expect(p[y][x] === 0, id).toBe(hint.kind === "safe");
  }
});

test("the sample board is read and written byte for byte, and as its link", () => {
  const bytes = new Uint8Array(read("samples/expert.mbf"));
  const layout = parseLayout(bytes);
  expect([layout.width, layout.height, layout.mines.length, bbbv(layout)]).toEqual([
    30, 16, 99, 127,
  ]);
  expect(formatLayout(layout, "mbf")).toEqual(bytes);
  const [link] = /b=3&m=\w+/.exec(String(read("samples/SOURCES.md")));
  expect(parseLayout(link)).toEqual(layout);
  expect(formatLayout(layout, "link")).toBe(`?${link}\n`);
});

test("the sample position is read and written byte for byte, with its known odds", () => {
  const text = String(read("samples/beginner.mine"));
  const sample = parsePosition(text);
  const { p } = positions().find(({ id }) => id === "a-beginner-guess-008");
  expect(formatPosition(sample, sample)).toBe(text);
  expect(mineOdds(sample, sample).probabilities.flat()).toEqual(
    p.flat().map((risk) => (risk === null ? null : expect.closeTo(risk, 9))),
  );
});

test("a separate solver clears 1,000 no-guess expert boards with certain moves alone", () => {
  const seeds = Array.from({ length: 1000 }, (_, number) => `fair ${number}`);
  const board = (seed) => generate({ preset: "expert", noGuess: true }, seed);
  expect(seeds.filter((seed) => !clearsWithoutGuessing(board(seed)))).toEqual([]);
}, 600_000);
