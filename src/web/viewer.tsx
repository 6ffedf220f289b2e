/** viewer.js: the replay viewer as a classic script, for other pages to embed. */
import { render, type VNode } from "preact";
import { messageOf } from "../core/errors.js";
import type { Look } from "../viewing/showing.js";
import { Looking } from "./games/look.js";
import { readRecording } from "./replay/read-recording.js";
import { ReplayViewer } from "./replay/replay-viewer.js";
import { keepKeysOnBoards } from "./ui/focus.js";

interface Options {
  /** Whose mistakes are shown first. */
  readonly seat?: number;
  /** Opens just before this turn, or before that seat's worst mistake. */
  readonly turn?: number | "worst";
  readonly autoplay?: boolean;
  readonly look?: Look;
}

/** Shows a replay in `element`, or else what is wrong with it. Returns the way to remove it. */
function mount(element: Element, replayText: string, options: Options = {}): () => void {
  const host = element.appendChild(document.createElement("div"));
  host.className = "gridarena";
  keepKeysOnBoards(host);
  render(contents(replayText, options), host);
  return () => {
    render(null, host);
    host.remove();
  };
}

function contents(replayText: string, { seat, turn = 1, autoplay, look }: Options): VNode {
  try {
    return (
      <Looking look={look}>
        <ReplayViewer
          autoplay={autoplay}
          recording={readRecording(replayText)}
          seat={seat}
          startAt={turn === "worst" ? turn : Math.max(turn - 1, 0)}
          inPage
        />
      </Looking>
    );
  } catch (error) {
    return (
      <p class="problem" role="alert">
        This replay cannot be shown: {messageOf(error)}
      </p>
    );
  }
}

Object.assign(window, { gridarenaViewer: { mount } });
