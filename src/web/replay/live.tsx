/** live.js: a page that shows each game that its server sends, for `watch --web` or a Python script. */
import { render, type VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import { formatReplay, type Replay } from "../../core/replay.js";
import type { Showing } from "../../viewing/showing.js";
import { findWebGame } from "../games/index.js";
import { Looking } from "../games/look.js";
import { Button } from "../ui/button.js";
import { download } from "../ui/files.js";
import { Recording } from "./recording.js";
import { ReplayViewer } from "./replay-viewer.js";
import { type Series, useSeries } from "./use-series.js";

const ENDED = "The watch has ended. This page will show the next one.";

/** The address holds the turn at which the viewer was stopped, so that a reload comes back to it. */
const keptTurn = /^#turn=(\d+)$/.exec(location.hash)?.[1];

function keepTurn(turn: number): void {
  history.replaceState(null, "", `#turn=${turn}`);
}

/** A page that was left open follows a later command's stop, and not the turn in its address. */
function useStart({ replay, stop }: Showing): number | undefined {
  const first = useRef<Showing>(undefined);
  if (replay) first.current ??= { stop };
  return keptTurn !== undefined && stop === first.current?.stop ? Number(keptTurn) : stop;
}

function LivePage(): VNode {
  const series = useSeries();
  const showing = series.games[series.at] ?? {};
  const { replay, caption, problem, seat, stop, status, look, number } = showing;
  const startAt = useStart(showing);
  const { recording, refusal } = useMemo(() => open(replay), [replay]);
  const title = recording?.webGame.entry.title ?? "gridarena";
  // A script's games are all here when it ends, and no later script comes to its port.
  const hasEnded = series.ended && number === undefined;
  const waiting = replay || problem ? "" : "Waiting for the game…";
  useEffect(() => {
    document.title = replay ? `${replay.players.join(" v ")} - ${title}` : title;
  }, [replay]);

  return (
    <main>
      <header>
        <h1>{title}</h1>
        <p>{caption}</p>
        <p role="status">{hasEnded ? ENDED : (status ?? waiting)}</p>
        {series.games.length > 1 && <GamePicker {...series} />}
        {look?.fullscreen && <FullScreenButton />}
        {replay && (
          <Button
            icon="save"
            label="Save replay"
            onClick={() => download(`${replay.game}.json`, formatReplay(replay))}
          />
        )}
      </header>
      {(problem || refusal) && (
        <pre class="problem" role="alert">
          {problem || refusal}
        </pre>
      )}
      {recording && (
        <Looking key={number} look={look}>
          <ReplayViewer
            recording={recording}
            seat={seat}
            key={stop}
            startAt={startAt}
            autoplay={startAt === undefined}
            inPage
            onStop={number === undefined ? keepTurn : series.onStop}
            ownsPage
          />
        </Looking>
      )}
    </main>
  );
}

function GamePicker({ games, at, pick }: Series): VNode {
  return (
    <select
      aria-label="Game"
      value={at}
      onChange={(event) => pick(Number(event.currentTarget.value))}
    >
      {games.map(({ number, replay }, index) => (
        <option
          key={number}
          value={index}
        >{`Game ${number}: ${replay?.players.join(" v ")}`}</option>
      ))}
    </select>
  );
}

/** A page may take the whole screen only when it is clicked. */
function FullScreenButton(): VNode {
  const fill = (): void => void document.documentElement.requestFullscreen();
  return <Button label="Full screen" onClick={fill} />;
}

function open(replay?: Replay): { recording?: Recording; refusal?: string } {
  try {
    return { recording: replay && new Recording(findWebGame(replay.game), replay) };
  } catch (error) {
    return { refusal: `This game cannot be shown: ${messageOf(error)}` };
  }
}

render(<LivePage />, document.body);
