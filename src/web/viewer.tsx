/** viewer.js: the replay viewer as a classic script, for other pages to embed. */
import { render, type VNode } from "preact";
import { messageOf } from "../core/errors.js";
import { readRecording } from "./replay/read-recording.js";
import { ReplayViewer } from "./replay/replay-viewer.js";

/** Shows a replay in `element`, or else what is wrong with it. Returns the way to remove it. */
function mount(element: Element, replayText: string): () => void {
  const host = element.appendChild(document.createElement("div"));
  host.className = "gridarena";
  render(contents(replayText), host);
  return () => {
    render(null, host);
    host.remove();
  };
}

function contents(replayText: string): VNode {
  try {
    return <ReplayViewer recording={readRecording(replayText)} />;
  } catch (error) {
    return (
      <p class="problem" role="alert">
        This replay cannot be shown: {messageOf(error)}
      </p>
    );
  }
}

Object.assign(window, { gridarenaViewer: { mount } });
