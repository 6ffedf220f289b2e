import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chooseSeed } from "../../arena/play/seed.js";
import { Lettering } from "../art/lettering.js";
import type { WebGame } from "../games/web-game.js";
import { setupFor } from "../play/picks.js";
import { LevelButton } from "../screens/level-button.js";
import { currentDraft, saveDraft } from "../store/drafts.js";
import { usePreference } from "../store/store.js";
import { Button } from "../ui/button.js";
import { plainOptions, Select, TextField } from "../ui/fields.js";
import { useObserved } from "../ui/observable.js";
import { CodeEditor } from "./code-editor.js";
import { DraftBar, starterDraft } from "./draft-bar.js";
import { Trial } from "./trial.js";
import { TrialView } from "./trial-view.js";

const NOBODY = "nobody";
const GAME_COUNTS = ["20", "200", "2000", "20000"];

/** By game, so that a measurement is still there after a look at another screen. */
const latestTrials = new Map<string, Trial>();

export function Workshop({ webGame }: { webGame: WebGame }): VNode {
  const { entry } = webGame;
  const { id: game, contest } = entry.game;
  const [rival, setRival] = usePreference(`${game} workshop rival`, entry.botKit.rival);
  const [games, setGames] = usePreference(`${game} workshop games`, GAME_COUNTS[1]);
  const [seed, setSeed] = useState("");
  const [trial, setTrial] = useState(latestTrials.get(game));
  const draft = currentDraft(game, () => starterDraft(entry));
  const { flags, level } = setupFor(webGame, "bots");
  useEffect(() => () => trial?.close(), [trial]);
  useObserved(trial);

  function run(measure: boolean): void {
    const job = {
      game,
      name: draft.name,
      flags,
      seed: seed.trim() || String(chooseSeed()),
      rival: rival !== NOBODY && (measure || contest) ? rival : undefined,
      games: measure ? Number(games) : undefined,
    };
    latestTrials.set(game, new Trial(job, draft.source));
    setTrial(latestTrials.get(game));
  }

  return (
    <div class="workshop">
      <h1 class="unseen">{entry.title} workshop</h1>
      <div class="card desk">
        <DraftBar entry={entry} draft={draft} />
        <CodeEditor
          key={draft.name}
          draft={draft}
          faultyLines={trial?.source === draft.source ? trial.faultyLines : []}
          onChange={(source) => saveDraft({ ...draft, source })}
          onRun={() => run(false)}
        />
        <p class="aside">
          <kbd>Ctrl</kbd> <kbd>Enter</kbd> watches a game. <kbd>Ctrl</kbd> <kbd>Space</kbd>{" "}
          completes a name. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
        </p>
      </div>
      <div class="bench">
        <div class="row">
          <Select
            label={contest ? "Against" : "Compare with"}
            options={plainOptions([...Object.keys(entry.bots), NOBODY])}
            value={rival}
            onChange={setRival}
          />
          <Select
            label="Games"
            options={plainOptions(GAME_COUNTS)}
            value={games}
            onChange={setGames}
          />
          <TextField label="Seed (optional)" value={seed} onChange={setSeed} />
        </div>
        <div class="row">
          <Button look="primary" icon="eye" label="Watch" onClick={() => run(false)} />
          <Button look="primary" icon="chart" label="Measure" onClick={() => run(true)} />
          <LevelButton webGame={webGame} level={level} />
        </div>
        {trial ? <TrialView key={trial.key} trial={trial} /> : <Welcome webGame={webGame} />}
      </div>
    </div>
  );
}

function Welcome({ webGame }: { webGame: WebGame }): VNode {
  return (
    <div class="workshop-welcome">
      <webGame.Emblem />
      <h2>
        <Lettering text="Build a champion" />
      </h2>
      <p>
        Watch your bot play, change <code>turn</code>, and measure the difference. What it prints
        with <code>console.log</code> appears here. Your drafts are saved as you type.
      </p>
    </div>
  );
}
