import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chooseSeed } from "../../../arena/play/seed.js";
import { Lettering } from "../../art/lettering.js";
import type { WebGame } from "../../games/web-game.js";
import { setupFor } from "../../play/picks.js";
import { optionsFrom } from "../../play/setup.js";
import { LevelButton } from "../../screens/level-button.js";
import { draftsOf, saveDraft } from "../../store/drafts.js";
import type { Draft } from "../../store/format.js";
import { usePreference } from "../../store/store.js";
import { Button, LinkButton } from "../../ui/button.js";
import { type Pickable, plainOptions, Select, TextField } from "../../ui/fields.js";
import { Desk } from "../editor/desk.js";
import type { Opponent } from "../messages.js";
import { PythonProgress } from "../python/progress.js";
import { TrialView } from "../trial/trial-view.js";
import { useTrial } from "../trial/use-trial.js";
import { DraftBar, labelOf } from "./draft-bar.js";
import { programOf } from "./draft-file.js";
import { languageOf } from "./starters.js";

const NOBODY = "nobody";
const GAME_COUNTS = ["20", "200", "2000", "20000"];

interface Props {
  readonly webGame: WebGame;
  readonly draft: Draft;
  /** The address of the first exercise that is not passed yet. */
  readonly nextExercise?: string;
}

/** The user's own bots: edit one, watch it and measure it. */
export function DraftsScreen(props: Props): VNode {
  const { webGame, draft } = props;
  const { entry } = webGame;
  const { id: game, contest } = entry.game;
  const [chosen, choose] = usePreference(`${game} workshop rival`, entry.botKit.opponent);
  const [games, setGames] = usePreference(`${game} workshop games`, GAME_COUNTS[1]);
  const [seed, setSeed] = useState("");
  const [trial, start] = useTrial(game);
  const { flags, level } = setupFor(webGame, "bots");
  const choices = opponentsFor(webGame, draft);
  const choice =
    choices.find(({ id }) => id === chosen) ??
    choices.find(({ id }) => id === entry.botKit.opponent);

  function run(measure: boolean): void {
    const conditions = {
      flags,
      boards: [optionsFrom(entry, flags)],
      seed: seed.trim() || String(chooseSeed()),
      opponents: choice?.opponent && (measure || contest) ? [choice.opponent] : [],
    };
    const kind = measure
      ? ({ type: "measure", games: Number(games) } as const)
      : ({ type: "watch" } as const);
    start({ game, bot: programOf(draft), task: { ...kind, ...conditions } });
  }

  const id = `${game} ${draft.name}`;
  return (
    <div class="workshop">
      <Desk key={id} {...{ id, draft, trial }} onChange={saveDraft} onRun={() => run(false)}>
        <DraftBar draft={draft} />
      </Desk>
      <div class="bench">
        <div class="row">
          <Select
            label={contest ? "Against" : "Compare with"}
            options={choices}
            value={choice?.id ?? NOBODY}
            onChange={choose}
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
        <PythonProgress />
        {trial ? <TrialView key={trial.key} trial={trial} /> : <Welcome {...props} />}
      </div>
    </div>
  );
}

/** The built-in bots, the user's other drafts, and nobody. */
function opponentsFor({ entry }: WebGame, draft: Draft): (Pickable & { opponent?: Opponent })[] {
  const others = draftsOf(draft.game).filter(({ name }) => name !== draft.name);
  return [
    ...Object.keys(entry.bots).map((id) => ({ id, label: id, opponent: id })),
    ...others.map((one) => ({ id: labelOf(one), label: labelOf(one), opponent: programOf(one) })),
    { id: NOBODY, label: NOBODY },
  ];
}

function Welcome({ webGame, draft, nextExercise }: Props): VNode {
  return (
    <div class="workshop-welcome">
      <webGame.Emblem />
      <h2>
        <Lettering text="Build a champion" />
      </h2>
      <p>
        Watch your bot play, change <code>turn</code>, and measure the difference. What it writes
        with <code>{languageOf(draft) === "py" ? "print" : "console.log"}</code> appears here. Your
        drafts are saved as you type.
      </p>
      {nextExercise && <LinkButton icon="steps" label="Learn step by step" to={nextExercise} />}
    </div>
  );
}
