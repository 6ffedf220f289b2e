/** live.js: a page that shows each game that its server sends, as for `watch --web`. */
import { render, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Showing } from "../../arena/viewing/showing.js";
import { messageOf } from "../../core/errors.js";
import { formatReplay, type Replay } from "../../core/replay.js";
import { findWebGame } from "../games/index.js";
import { Button } from "../ui/button.js";
import { download } from "../ui/files.js";
import { Recording } from "./recording.js";
import { ReplayViewer } from "./replay-viewer.js";
import { reviewInPage } from "./use-review.js";

/** The address holds the turn at which the viewer was stopped, so that a reload comes back to it. */
const keptTurn = /^#turn=(\d+)$/.exec(location.hash)?.[1];

function keepTurn(turn: number): void {
  history.replaceState(null, "", `#turn=${turn}`);
}

function LivePage(): VNode {
  const { replay, caption, problem, seat, status } = useShowing();
  const { recording, refusal } = useMemo(() => open(replay), [replay]);
  const title = recording?.webGame.entry.title ?? "gridarena";
  useEffect(() => {
    document.title = replay ? `${replay.players.join(" v ")} - ${title}` : title;
  }, [replay]);

  return (
    <main>
      <header>
        <h1>{title}</h1>
        <p>{caption}</p>
        <p role="status">{status ?? (replay || problem ? "" : "Waiting for the game…")}</p>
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
        <ReplayViewer
          recording={recording}
          seat={seat}
          startAt={keptTurn === undefined ? undefined : Number(keptTurn)}
          autoplay={keptTurn === undefined}
          findReview={reviewInPage}
          onStop={keepTurn}
          ownsPage
        />
      )}
    </main>
  );
}

/** A browser tries again by itself when the server goes, so a page outlives a restart. */
function useShowing(): Showing {
  const [showing, setShowing] = useState<Showing>({});
  useEffect(() => {
    const games = new EventSource("games");
    games.onmessage = ({ data }: MessageEvent<string>) => {
      const next: Showing = JSON.parse(data);
      setShowing(({ replay, seat }) => ({ replay, seat, ...next }));
    };
    return () => games.close();
  }, []);
  return showing;
}

function open(replay?: Replay): { recording?: Recording; refusal?: string } {
  try {
    return { recording: replay && new Recording(findWebGame(replay.game), replay) };
  } catch (error) {
    return { refusal: `This game cannot be shown: ${messageOf(error)}` };
  }
}

render(<LivePage />, document.body);
