import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { chooseSeed } from "../../arena/play/seed.js";
import { Lettering } from "../art/lettering.js";
import { useTask } from "../background/use-task.js";
import type { WebGame } from "../games/web-game.js";
import { setupFor, worthyOpponent } from "../play/picks.js";
import { spellFlags } from "../play/setup.js";
import { readRecording } from "../replay/read-recording.js";
import { ViewerLoader } from "../replay/viewer-loader.js";
import { LEVEL } from "../store/format.js";
import { usePreference } from "../store/store.js";
import { TabMemory } from "../store/tab.js";
import { Button } from "../ui/button.js";
import { CommandLine } from "../ui/command-line.js";
import { Problem, plainOptions, Select } from "../ui/fields.js";
import { download } from "../ui/files.js";
import { useKeys } from "../ui/keys.js";
import { LevelButton } from "./level-button.js";

const NOBODY = "nobody";

/** All that decides a watched game. */
const SHOW = v.object({
  first: v.string(),
  second: v.string(),
  flags: v.record(v.string(), v.union([v.string(), v.literal(true)])),
  level: LEVEL,
  seed: v.string(),
});
type Show = v.InferOutput<typeof SHOW>;

/** Each tab keeps its own game, across a reload. A new one starts from the latest picks of any. */
function useShow(webGame: WebGame): [Show, change: (changes: Partial<Show>) => void] {
  const { game, bots } = webGame.entry;
  const [first, setFirst] = usePreference(`${game.id} watched bot`, Object.keys(bots).slice(-1)[0]);
  const [second, setSecond] = usePreference(`${game.id} watched rival`, worthyOpponent(webGame));
  const { flags, level } = setupFor(webGame, "bots");
  const memory = new TabMemory(`${game.id} watched game`, SHOW);
  const [show, setShow] = useState(
    () => memory.recall() ?? memory.remember({ first, second, flags, level, seed: newSeed() }),
  );

  function change(changes: Partial<Show>): void {
    setShow(memory.remember({ ...show, ...changes }));
    if (changes.first) setFirst(changes.first);
    if (changes.second) setSecond(changes.second);
  }
  return [show, change];
}

function newSeed(): string {
  return String(chooseSeed());
}

export function WatchScreen({ webGame }: { webGame: WebGame }): VNode {
  const { game, title, bots: builtIns } = webGame.entry;
  const ids = Object.keys(builtIns);
  const [show, change] = useShow(webGame);
  const { first, second, flags, level, seed } = show;
  const bots = game.contest && second !== NOBODY ? [first, second] : [first];
  const words = [...bots.flatMap((id) => ["--bot", id]), ...spellFlags(flags), "--seed", seed];

  const { output, problem } = useTask("watch", () => ({ game: game.id, flags, seed, bots }), [
    show,
  ]);
  const recording = useMemo(() => output && readRecording(output), [output]);
  const another = (): void => change({ seed: newSeed() });
  useKeys({ n: another });

  return (
    <div class="screen">
      <div class="stage">
        <Problem text={problem} />
        {recording && <ViewerLoader key={output} recording={recording} autoplay ownsPage />}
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
          <Select
            label="Bot"
            options={plainOptions(ids)}
            value={first}
            onChange={(id) => change({ first: id })}
          />
          {game.contest && (
            <Select
              label="Against"
              options={plainOptions([...ids, NOBODY])}
              value={second}
              onChange={(id) => change({ second: id })}
            />
          )}
        </div>
        <LevelButton webGame={webGame} level={level} onChange={change} />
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
