import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatReplay } from "../../core/replay.js";
import { Lettering } from "../art/lettering.js";
import { ViewerLoader } from "../replay/viewer-loader.js";
import { Button, LinkButton } from "../ui/button.js";
import { download } from "../ui/files.js";
import { seconds } from "../ui/format.js";
import { Figures } from "../ui/gauge.js";
import { useObserved } from "../ui/observable.js";
import { Home } from "./home.js";
import { reopen } from "./open-file.js";
import { type OpenedReplay, opened } from "./opened.js";

export function OpenedScreen(): VNode {
  const { contents, count } = useObserved(opened);
  useLayoutEffect(() => {
    if (!contents) reopen();
  }, []);
  if (!contents) return <Home />;
  return (
    <div key={count}>{"recording" in contents ? <ReplayScreen {...contents} /> : contents}</div>
  );
}

function ReplayScreen({ name, recording }: OpenedReplay): VNode {
  const { webGame, replay } = recording;
  const figures: [string, string][] = [
    ["Played by", replay.players.join(", ")],
    ["Turns", String(recording.length)],
  ];
  if (replay.seconds) figures.push(["Time", seconds(replay.seconds * 1000)]);
  return (
    <div class="screen" style={{ "--accent": webGame.accent }}>
      <div class="stage">
        <ViewerLoader recording={recording} ownsPage />
      </div>
      <div class="side">
        <header class="side-title">
          <h1>
            <Lettering text={webGame.entry.title} />
          </h1>
          <p>{name}</p>
        </header>
        <div class="card">
          <Figures figures={figures} />
        </div>
        <div class="buttons">
          <LinkButton look="primary" icon="play" label="Your game" to={`#/play/${replay.game}`} />
          <Button
            icon="save"
            label="Save replay"
            onClick={() => download(name, formatReplay(replay))}
          />
        </div>
      </div>
    </div>
  );
}
