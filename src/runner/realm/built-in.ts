/** A built-in bot is trusted, so in a process of its own it needs no realm. */
import { describeError } from "../../core/faults.js";
import { drawOn } from "../../core/notes/draw.js";
import { findEntry } from "../../games/index.js";
import type { Home, Outlet } from "./realm.js";
import { Tenant } from "./tenant.js";

export function builtInHome(gameId: string, botId: string, draw: Outlet["draw"]): Home {
  const { bots, botKit } = findEntry(gameId);
  drawOn({ draw });
  return {
    start: (start) => new Tenant({ botClass: bots[botId] }, botKit.receiver(), start),
    explain(thrown) {
      const { problem, detail } = describeError(thrown);
      return Object.assign(new Error(problem), { stack: detail });
    },
    close() {},
  };
}
