import type { VNode } from "preact";
import { Button } from "../ui/button.js";
import { Observable, useObserved } from "../ui/observable.js";

/** Chromium's offer to install the app. Other browsers have an item in their own menu. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

class Installer extends Observable {
  offer?: InstallOffer;

  /** Keeps a copy of the site, once the page itself has loaded. Only HTTPS and loopback may. */
  start(): void {
    // Without a copy the app still works for as long as its server does.
    addEventListener("load", () => navigator.serviceWorker?.register("offline.js").catch(() => {}));
    addEventListener("beforeinstallprompt", (event) => this.#hold(event as InstallOffer));
    // A browser that is short of space may otherwise clear the saved data.
    addEventListener("appinstalled", () => void navigator.storage.persist());
  }

  install(): void {
    void this.offer?.prompt();
    this.#hold(undefined);
  }

  #hold(offer?: InstallOffer): void {
    this.offer = offer;
    this.announceChange();
  }
}

export const installer = new Installer();

export function InstallButton(): VNode | null {
  if (!useObserved(installer).offer) return null;
  return <Button icon="plus" label="Install the app" onClick={() => installer.install()} />;
}
