import { afterEach, expect, test, vi } from "vitest";
import { SlowGames } from "../../src/runner/slow-games.js";
import { LiveStandings } from "../../src/terminal/reports/standings-live.js";

afterEach(() => vi.useRealTimers());

test("the progress line names a bot for as long as its game drags on", async () => {
  vi.useFakeTimers();
  const lines = [];
  const live = new LiveStandings({ write: (text) => lines.push(text) });
  const slow = new SlowGames(() => live.show({ played: 0, remaining: 2, waitingFor: slow.names }));
  await slow.waitFor("quick", Promise.resolve());
  const game = slow.waitFor("hangs", new Promise((resolve) => setTimeout(resolve, 1500)));
  await vi.advanceTimersByTimeAsync(1500);
  await game;
  expect(lines.join("")).toMatch(/0\/2 games, waiting for hangs\n$/);
  expect(slow.names).toEqual([]);
});
