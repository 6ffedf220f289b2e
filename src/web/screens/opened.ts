import type { VNode } from "preact";
import type { Recording } from "../replay/recording.js";
import { Observable } from "../ui/observable.js";
import { goTo } from "../ui/route.js";

export interface OpenedReplay {
  readonly name: string;
  readonly recording: Recording;
}

/** What the viewer screen shows: a replay, or a game's own screen for a file. */
class Opened extends Observable {
  contents?: OpenedReplay | VNode;
  /** How many things have been shown, to tell each from the last. */
  count = 0;

  show(contents: OpenedReplay | VNode): void {
    this.contents = contents;
    this.count++;
    this.announceChange();
    goTo("opened");
  }
}

export const opened = new Opened();
