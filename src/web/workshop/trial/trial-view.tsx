import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted, rounded } from "../../../core/values/text.js";
import { spellFlags } from "../../play/setup.js";
import { ReplayViewer } from "../../replay/replay-viewer.js";
import { Button } from "../../ui/button.js";
import { CommandLine } from "../../ui/command-line.js";
import { Problem } from "../../ui/fields.js";
import { percent } from "../../ui/format.js";
import { Figures } from "../../ui/gauge.js";
import { useObserved } from "../../ui/observable.js";
import { downloadName } from "../drafts/draft-file.js";
import { isPython, type Job, LOADING, programsOf, type Standing } from "../messages.js";
import type { Fault } from "../source/faults.js";
import { GamePicker } from "./game-picker.js";
import type { Line, Trial } from "./trial.js";

const DIFFERENT_GAME =
  "Played alone, this game went differently: the bot reads the clock, or keeps something from earlier games.";
const OTHER_PYTHON =
  "The boards are the same there. The moves may differ if the bot depends on the order of a set, since the browser's Python orders sets in its own way.";

interface Props {
  readonly trial: Trial;
  /** It does not scroll the page to its results. */
  readonly staysPut?: boolean;
  /** Its own game is shown with no mistakes. One that is opened from it still has them. */
  readonly unreviewed?: boolean;
}

export function TrialView({ trial, staysPut, unreviewed }: Props): VNode {
  const { job, status, recording, standings, verdict, faults, printed, opened } =
    useObserved(trial);
  const { task } = job;
  // A replay shows its own lines, each at its turn. A failed check is shown by its game.
  const lines = recording ? printed.filter(({ when }) => when === LOADING) : printed;
  const isExplained = task.type === "check" && opened !== undefined;
  // "0 mistakes" would read oddly under an error.
  const crashed = faults.some(({ when }) => when);
  const host = useRef<HTMLDivElement>(null);
  // On a phone the results lie below the editor, out of sight.
  useEffect(() => {
    if (!staysPut) host.current?.scrollIntoView({ block: "nearest" });
  }, [status, standings === undefined, recording]);
  return (
    <div class="stack" ref={host}>
      {(status !== "done" || standings) && (
        <div class="trial-status">
          <p role="status">{describeProgress(trial)}</p>
          {status === "running" && <Button icon="stop" label="Stop" onClick={() => trial.stop()} />}
        </div>
      )}
      {faults.length > 0 && !isExplained && (
        <pre class="problem" role="alert">
          {faults.map(describeFault).join("\n")}
        </pre>
      )}
      {recording && (
        <ReplayViewer recording={recording} unreviewed={unreviewed || crashed} autoplay />
      )}
      {verdict && status !== "running" && <p class="card verdict">{verdict}</p>}
      {standings?.map((standing) => (
        <StandingCard key={standing.name} {...standing} />
      ))}
      {task.type === "measure" && trial.outcomes.length > 0 && (
        <GamePicker trial={trial} conditions={task} />
      )}
      {lines.length > 0 && !isExplained && <Output lines={lines} />}
      {(recording || standings) && <Command job={job} />}
      {opened && <OpenedGame key={opened.key} trial={opened} parent={trial} />}
    </div>
  );
}

function OpenedGame({ trial, parent }: { trial: Trial; parent: Trial }): VNode {
  const { bot, task } = trial.job;
  const gameNumber = (task.type === "watch" && task.gameNumber) || 1;
  const measured = parent.outcomes.at(gameNumber - 1);
  const replay = trial.recording?.replay;
  const differs =
    replay &&
    measured &&
    (replay.moves.length !== measured.turns ||
      replay.outcome?.[replay.players.indexOf(bot.name)]?.result !== measured.result);
  const title = measured ? `Game ${gameNumber}` : "A game that shows it";
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <Problem text={differs ? DIFFERENT_GAME : undefined} />
      <TrialView trial={trial} staysPut={!measured} />
    </section>
  );
}

function describeFault({ when, text, places }: Fault): string {
  const lines = places.map(({ file, line }) => `\n  at ${file}, line ${line}`);
  const time = when && (when === LOADING ? "While loading: " : `On ${when}: `);
  return `${time ?? ""}${text}${lines.join("")}`;
}

function gamesOf({ wins, draws, losses }: Standing): number {
  return wins + draws + losses;
}

function describeProgress({ job: { task, bot }, status, standings, loop }: Trial): string {
  const played = standings?.[0] ? gamesOf(standings[0]) : 0;
  if (status === "done") return `Played ${counted(played, "game")}.`;
  const progress = task.type === "measure" ? ` ${played} of ${task.games} games played.` : "";
  if (status === "stopped") return `Stopped.${progress}`;
  if (!loop || loop.opponent) return `Running…${progress}`;
  const { file, line } = loop.place;
  const place = `line ${line}${file === bot.main ? "" : ` of ${file}`}`;
  return `Running…${progress} Your bot has been busy at ${place} for a long time.`;
}

function Command({ job }: { job: Job }): VNode | null {
  const { game, bot, task } = job;
  if (task.type === "check" || !task.flags) return null;
  const bots = [bot, ...task.opponents].map((one) =>
    typeof one === "string" ? one : downloadName(one),
  );
  const words = [
    ...(task.type === "measure" ? ["sim", game, "--games", String(task.games)] : ["watch", game]),
    ...bots.flatMap((one) => ["--bot", one]),
    ...[...spellFlags(task.flags), "--seed", String(task.seed)],
    ...(task.type === "watch" && task.gameNumber ? ["--game-number", String(task.gameNumber)] : []),
  ];
  if (!programsOf(job).some(isPython)) return <CommandLine words={words} />;
  return (
    <div>
      <CommandLine words={words} title="In a terminal:" />
      <p class="aside">{OTHER_PYTHON}</p>
    </div>
  );
}

function StandingCard(standing: Standing): VNode {
  const { name, wins, draws, losses, forfeits, winRate, meanScore, turns } = standing;
  const [low, high] = standing.interval;
  return (
    <section class="card standing" aria-label={name}>
      <h2>
        {name} <b>{percent(winRate, 1)}</b>
      </h2>
      <div class="rate" style={{ "--rate": winRate, "--low": low, "--high": high }} />
      <p class="aside">
        Its true win rate is {percent(low, 1)} to {percent(high, 1)}, with 95% confidence.
      </p>
      <Figures
        figures={[
          ["Won", String(wins)],
          ["Drawn", String(draws)],
          ["Lost", forfeits > 0 ? `${losses} (${counted(forfeits, "forfeit")})` : String(losses)],
          ["Mean score", rounded(meanScore)],
          ["Mean turns", rounded(turns.mean)],
        ]}
      />
    </section>
  );
}

function Output({ lines }: { lines: readonly Line[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="card output" aria-label="Output" tabIndex={0}>
      {lines.map(({ when, text }, index) => (
        <p key={index}>
          <span>{when}</span> {text}
        </p>
      ))}
    </section>
  );
}
