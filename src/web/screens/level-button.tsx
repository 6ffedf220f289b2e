import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playLane } from "../background/client.js";
import type { WebGame } from "../games/web-game.js";
import { SetupDialog } from "../play/dialogs/setup-dialog.js";
import { checkSetup } from "../play/picks.js";
import type { Setup } from "../play/setup.js";
import type { Level } from "../store/format.js";
import { Button } from "../ui/button.js";

interface Props {
  readonly webGame: WebGame;
  readonly level: Level;
  onChange?(setup: Setup): void;
}

/** Shows and changes the level that bots play on. */
export function LevelButton({ webGame, level, onChange }: Props): VNode {
  const [choosing, setChoosing] = useState<AbortController>();

  function close(): void {
    choosing?.abort();
    setChoosing(undefined);
  }

  return (
    <>
      <Button
        icon="sliders"
        label={level.label}
        onClick={() => setChoosing(new AbortController())}
      />
      {choosing && (
        <SetupDialog
          webGame={webGame}
          purpose="bots"
          onStart={(setup) =>
            tryDealing(webGame, setup, choosing.signal).then(() => onChange?.(setup))
          }
          onClose={close}
        />
      )}
    </>
  );
}

async function tryDealing(webGame: WebGame, setup: Setup, signal: AbortSignal): Promise<void> {
  checkSetup(webGame, setup);
  const request = { game: webGame.entry.game.id, flags: setup.flags, seed: "0", names: ["bot"] };
  await playLane.run("deal", request, signal);
}
