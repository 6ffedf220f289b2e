/** The library as users get it. Run from source, it would be slowed by the loader's wrappers. */
const built = (name: string): string => new URL(`../../dist/${name}.js`, import.meta.url).href;

export const arena: typeof import("../../src/api/gridarena.js") = await import(built("gridarena"));
export const library: typeof import("../../src/api/mines.js") = await import(built("mines"));

/** Of all this process's threads, the compiler's and the collector's included. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Says whether a check held, and fails the run if it did not. */
export function verdict(held: boolean): string {
  if (!held) process.exitCode = 1;
  return held ? "ok" : "FAILED";
}
