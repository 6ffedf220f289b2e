import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { chooseSeed } from "../../arena/play/seed.js";
import { Lettering } from "../art/lettering.js";
import { useTask } from "../background/use-task.js";
import type { WebGame } from "../games/web-game.js";
import { setupFor, worthyRival } from "../play/picks.js";
import { spellFlags } from "../play/setup.js";
import { readRecording } from "../replay/read-recording.js";
import { ReplayViewer } from "../replay/replay-viewer.js";
import { usePreference } from "../store/store.js";
import { Button } from "../ui/button.js";
import { CommandLine } from "../ui/command-line.js";
import { Problem, plainOptions, Select } from "../ui/fields.js";
import { download } from "../ui/files.js";
import { useKeys } from "../ui/keys.js";
import { LevelButton } from "./level-button.js";

const NOBODY = "nobody";

export function WatchScreen({ webGame }: { webGame: WebGame }): VNode {
  const { game, title, bots: builtIns } = webGame.entry;
  const ids = Object.keys(builtIns);
  const [first, setFirst] = usePreference(`${game.id} watched bot`, ids[ids.length - 1]);
  const [second, setSecond] = usePreference(`${game.id} watched rival`, worthyRival(webGame));
  const [seed, setSeed] = useState(() => String(chooseSeed()));
  const { flags, level } = setupFor(webGame, "bots");
  const bots = game.contest && second !== NOBODY ? [first, second] : [first];
  const words = [...bots.flatMap((id) => ["--bot", id]), ...spellFlags(flags), "--seed", seed];

  const inputs = [first, second, seed, level.id];
  const { output, problem } = useTask(
    "watch",
    () => ({ game: game.id, flags, seed, bots }),
    inputs,
  );
  const recording = useMemo(() => output && readRecording(output), [output]);
  const another = (): void => setSeed(String(chooseSeed()));
  useKeys({ n: another });

  return (
    <div class="screen">
      <div class="stage">
        <Problem text={problem} />
        {recording && <ReplayViewer key={output} recording={recording} autoplay ownsPage />}
        {!recording && !problem && <p class="waiting">Playing the game…</p>}
      </div>
      <div class="side">
        <header class="side-title">
          <h1>
            <Lettering text={title} />
          </h1>
          <p>Watch the built-in bots.</p>
        </header>
        <div class="row">
          <Select label="Bot" options={plainOptions(ids)} value={first} onChange={setFirst} />
          {game.contest && (
            <Select
              label="Against"
              options={plainOptions([...ids, NOBODY])}
              value={second}
              onChange={setSecond}
            />
          )}
        </div>
        <LevelButton webGame={webGame} />
        <div class="buttons">
          <Button look="primary" icon="dice" label="New game" shortcut="N" onClick={another} />
          <Button
            icon="save"
            label="Save replay"
            disabled={!output}
            onClick={() => download(`${game.id}-${seed}.json`, output ?? "")}
          />
        </div>
        <CommandLine words={["watch", game.id, ...words]} />
      </div>
    </div>
  );
}
