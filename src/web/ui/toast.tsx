/** A short message at the foot of the page. News fades; a problem stays until it is dismissed. */
import type { VNode } from "preact";
import { messageOf, respellOptions } from "../../core/errors.js";
import { capitalized, inWords } from "../../core/values/text.js";
import { Button } from "./button.js";
import { Observable, useObserved } from "./observable.js";

const NEWS_MS = 6000;

class Toast extends Observable {
  news = "";
  problem = "";
  #timer?: number;

  tell(news: string): void {
    this.#show(news, "");
    this.#timer = setTimeout(() => this.clear(), NEWS_MS);
  }

  /** Work that was called off is no problem. */
  complain(error: unknown): void {
    if (error instanceof DOMException && error.name === "AbortError") return;
    this.#show("", respellOptions(messageOf(error), inWords));
  }

  /** News is left, since it may be about the screen that is being opened. */
  dismissProblem(): void {
    if (this.problem) this.clear();
  }

  clear(): void {
    this.#show("", "");
  }

  #show(news: string, problem: string): void {
    clearTimeout(this.#timer);
    this.news = news;
    this.problem = problem;
    this.announceChange();
  }
}

export const toast = new Toast();

export function ToastArea(): VNode {
  const { news, problem } = useObserved(toast);
  return (
    <div class="toasts">
      <div role="status">{news && <p class="toast">{capitalized(news)}</p>}</div>
      {problem && (
        <div class="toast problem">
          <p role="alert">{problem}</p>
          <Button look="icon" icon="close" label="Dismiss" onClick={() => toast.clear()} />
        </div>
      )}
    </div>
  );
}
