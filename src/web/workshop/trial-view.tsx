import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted, rounded } from "../../core/values/text.js";
import { spellFlags } from "../play/setup.js";
import { ReplayViewer } from "../replay/replay-viewer.js";
import { Button } from "../ui/button.js";
import { CommandLine } from "../ui/command-line.js";
import { Problem } from "../ui/fields.js";
import { percent } from "../ui/format.js";
import { Figures } from "../ui/gauge.js";
import { useObserved } from "../ui/observable.js";
import { GamePicker } from "./game-picker.js";
import { LOADING, type Standing } from "./messages.js";
import type { Fault, Line, Trial } from "./trial.js";

const DIFFERENT_GAME =
  "Played alone, this game went differently: the bot reads the clock, or keeps something from earlier games.";

export function TrialView({ trial }: { trial: Trial }): VNode {
  const { job, status, recording, standings, verdict, faults, printed, opened } =
    useObserved(trial);
  // A replay shows its own lines, each at its turn.
  const lines = recording ? printed.filter(({ when }) => when === LOADING) : printed;
  const host = useRef<HTMLDivElement>(null);
  // On a phone the results lie below the editor, out of sight.
  useEffect(() => {
    host.current?.scrollIntoView({ block: "nearest" });
  }, [status, standings === undefined, recording]);
  return (
    <div class="stack" ref={host}>
      {(status !== "done" || standings) && (
        <div class="trial-status">
          <p role="status">{describeProgress(trial)}</p>
          {status === "running" && <Button icon="stop" label="Stop" onClick={() => trial.stop()} />}
        </div>
      )}
      {faults.length > 0 && (
        <pre class="problem" role="alert">
          {faults.map((fault) => describeFault(job.name, fault)).join("\n")}
        </pre>
      )}
      {recording && <ReplayViewer recording={recording} autoplay />}
      {verdict && status !== "running" && <p class="card verdict">{verdict}</p>}
      {standings?.map((standing) => (
        <StandingCard key={standing.name} {...standing} />
      ))}
      {trial.outcomes.length > 0 && <GamePicker trial={trial} />}
      {lines.length > 0 && <Output lines={lines} />}
      {(recording || standings) && <CommandLine words={commandFor(job)} />}
      {opened && <OpenedGame key={opened.key} trial={opened} measurement={trial} />}
    </div>
  );
}

function OpenedGame({ trial, measurement }: { trial: Trial; measurement: Trial }): VNode {
  const { name, gameNumber = 1 } = trial.job;
  const { result, turns } = measurement.outcomes[gameNumber - 1];
  const replay = trial.recording?.replay;
  const differs =
    replay &&
    (replay.moves.length !== turns ||
      replay.outcome?.[replay.players.indexOf(name)]?.result !== result);
  return (
    <section class="stack" aria-label={`Game ${gameNumber}`}>
      <h2>Game {gameNumber}</h2>
      <Problem text={differs ? DIFFERENT_GAME : undefined} />
      <TrialView trial={trial} />
    </section>
  );
}

function describeFault(name: string, { when, text, lines }: Fault): string {
  const places = lines.map((line) => `\n  at ${name}.ts, line ${line}`);
  return `${when && `On ${when}: `}${text}${places.join("")}`;
}

function gamesOf({ wins, draws, losses }: Standing): number {
  return wins + draws + losses;
}

function describeProgress({ job, status, standings, loop }: Trial): string {
  const played = standings?.[0] ? gamesOf(standings[0]) : 0;
  if (status === "done") return `Played ${counted(played, "game")}.`;
  const progress = job.games ? ` ${played} of ${job.games} games played.` : "";
  if (status === "stopped") return `Stopped.${progress}`;
  return `Running…${progress}${loop ? ` It is in the loop at line ${loop.line}.` : ""}`;
}

function commandFor({ game, name, rival, games, gameNumber, flags, seed }: Trial["job"]): string[] {
  return [
    ...(games ? ["sim", game, "--games", String(games)] : ["watch", game]),
    ...["--bot", `${name}.ts`, ...(rival ? ["--bot", rival] : [])],
    ...[...spellFlags(flags), "--seed", seed],
    ...(gameNumber ? ["--game-number", String(gameNumber)] : []),
  ];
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
