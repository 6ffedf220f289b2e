/** The solver's odds against a file of positions whose odds are known. */
import { readTextFile } from "../../src/files/files.js";
import { cpuMs, library, verdict } from "./built.js";

interface KnownPosition {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly rows: string[];
  readonly p: (number | null)[][];
}

const TOLERANCE = 1e-9;

export function measureOdds(path?: string): void {
  if (!path) throw new Error("odds needs --positions FILE");
  const lines = readTextFile(path, (text) => text.trim().split("\n"));
  const errors: number[] = [];
  const started = cpuMs();
  for (const line of lines) {
    const { width, height, mines, rows, p }: KnownPosition = JSON.parse(line);
    const position = library.parsePosition([`${width}x${height}x${mines}`, ...rows].join("\n"));
    const found = library.mineOdds(position, position).probabilities.flat();
    errors.push(
      Math.max(...p.flat().map((risk, cell) => Math.abs((risk ?? 2) - (found[cell] ?? 2)))),
    );
  }
  const agreeing = errors.filter((error) => error <= TOLERANCE).length;
  console.log(`odds of ${lines.length} positions, in ${(cpuMs() - started).toFixed(0)} ms of CPU`);
  console.log(`  agree to ${TOLERANCE}: ${agreeing} ${verdict(agreeing === lines.length)}`);
  console.log(`  largest difference: ${Math.max(...errors).toExponential(1)}`);
}
