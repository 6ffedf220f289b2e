import type { VNode } from "preact";
import { counted } from "../../core/values/text.js";
import type { GameResult } from "../store/format.js";
import { Button } from "../ui/button.js";
import { seconds } from "../ui/format.js";
import { toast } from "../ui/toast.js";
import { DAILY, dailyResults, dailyStreaks, dateOf } from "./daily.js";
import type { Session } from "./session.js";

/** Once a daily board has counted: a line to share, which says nothing of the board. */
export function DailyCard({ session }: { session: Session }): VNode | null {
  const results = session.level.id === DAILY.id ? dailyResults(session.webGame) : [];
  const result = results.find(({ seed }) => seed === session.seed);
  if (!result) return null;
  const { title, game } = session.webGame.entry;
  const date = dateOf(result);
  const { streak } = dailyStreaks(results, date);
  const line = `${title} ${date}: ${describe(session, result)}. Streak: ${counted(streak, "day")}.`;
  const link = new URL(`#/play/${game.id}/daily`, location.href).href;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(`${line} ${link}`);
      toast.tell("The line is copied.");
    } catch {
      toast.tell("The browser would not copy it: select the line, and copy it yourself.");
    }
  }

  return (
    <section class="card way-back" aria-label="Daily result">
      <p>{line}</p>
      <Button icon="link" label="Copy" onClick={() => void copy()} />
    </section>
  );
}

/** The figures of a second try are not those of the try that counted. */
function describe({ standing, stopwatch, match }: Session, { outcome }: GameResult): string {
  if (outcome !== "won") return "lost";
  if (standing !== "counted") return "won";
  const { milliseconds } = stopwatch;
  return `won in ${milliseconds > 0 ? seconds(milliseconds) : counted(match.state.turn, "move")}`;
}
