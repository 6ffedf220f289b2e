import type { VNode } from "preact";
import * as v from "valibot";
import { formatReplay } from "../../core/replay.js";
import type { Recording } from "../replay/recording.js";
import { TabMemory } from "../store/tab.js";
import { Observable } from "../ui/observable.js";
import { goTo } from "../ui/route.js";

export interface OpenedReplay {
  readonly name: string;
  readonly recording: Recording;
}

/** The file that the viewer shows, so that a reload can open it again. */
export const openedFile = new TabMemory("opened", v.object({ name: v.string(), text: v.string() }));

/** What the viewer screen shows: a replay, or a game's own screen for a file. */
class Opened extends Observable {
  contents?: OpenedReplay | VNode;
  /** How many things have been shown, to tell each from the last. */
  count = 0;

  show(contents: OpenedReplay | VNode): void {
    if ("recording" in contents)
      openedFile.remember({ name: contents.name, text: formatReplay(contents.recording.replay) });
    this.contents = contents;
    this.count++;
    this.announceChange();
    goTo("opened");
  }
}

export const opened = new Opened();
