import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../core/values/text.js";
import { toCell } from "../../../../games/mines/rules/geometry.js";
import { useTask } from "../../../background/use-task.js";
import { PlayLayout } from "../../../play/play-layout.js";
import { Button } from "../../../ui/button.js";
import { useKeys } from "../../../ui/keys.js";
import { useObserved } from "../../../ui/observable.js";
import { HintText, highlightsOf, lettersOf, OddsText } from "../advice.js";
import { describeTile, faceOf } from "../faces.js";
import type { Question } from "../tasks.js";
import { Clock } from "./clock.js";
import { LiveField } from "./live-field.js";
import { isPaused, type MinesSession, setPaused } from "./moves.js";
import { Result } from "./result.js";
import { SettingsDialog, useSettings } from "./settings.js";

export function Play({ session }: { session: MinesSession }): VNode {
  const { match, scene } = useObserved(session);
  const { board, state, over } = match;
  const { flagMode } = useSettings();
  const [hintedTurn, setHintedTurn] = useState<number>();
  const [showsOdds, setShowsOdds] = useState(false);
  const [showsSettings, setShowsSettings] = useState(false);
  const paused = isPaused(session);
  const hinting = hintedTurn === state.turn && !over && !paused;
  // The odds would not show that a first move is safe.
  const weighing = showsOdds && !over && (state.begun || board.first === "any");

  const ask = (wanted: boolean) => (): Question | undefined =>
    wanted ? { field: match.game.setting(board), sight: state.view().copy() } : undefined;
  const hint = useTask("minesHint", ask(hinting), [hinting, match, state.turn]);
  const odds = useTask("minesOdds", ask(weighing), [weighing, match, state.turn]);
  const finished = over ? { board, moves: scene.moves } : undefined;
  const review = useTask("minesReview", () => finished, [over, match]).output;

  function askHint(): void {
    if (paused) return;
    session.acceptHelp();
    setHintedTurn(state.turn);
  }
  function toggleOdds(): void {
    if (paused) return;
    session.acceptHelp();
    setShowsOdds(!showsOdds);
  }
  function undo(): void {
    session.undo();
    setHintedTurn(undefined);
    setPaused(session, false);
  }
  const togglePause = (): void => setPaused(session, !paused);
  const toggleFlags = (): void => flagMode.onChange(!flagMode.value);
  useKeys({ h: askHint, o: toggleOdds, u: undo, p: togglePause });

  const headline = state.won ? "Cleared!" : state.lost ? "Kaboom!" : "Out of turns";
  const advice = (hinting || (showsOdds && !over)) && (
    <>
      {hinting && <HintText {...hint} />}
      {showsOdds &&
        (weighing ? <OddsText {...odds} /> : <p class="aside">The first tile is safe.</p>)}
    </>
  );
  return (
    <PlayLayout
      session={session}
      gauges={<Clock session={session} />}
      controls={
        <div class="tools">
          <Button icon="flag" label="Flag" pressed={flagMode.value} onClick={toggleFlags} />
          <Button
            icon="hint"
            label="Hint"
            shortcut="H"
            disabled={over || paused}
            onClick={askHint}
          />
          <Button
            icon="odds"
            label="Odds"
            shortcut="O"
            pressed={showsOdds}
            disabled={paused}
            onClick={toggleOdds}
          />
          <Button
            icon="undo"
            label="Undo"
            shortcut="U"
            disabled={state.turn === 0}
            onClick={undo}
          />
          <Button
            icon="pause"
            label="Pause"
            shortcut="P"
            pressed={paused}
            disabled={!state.isTimed || over}
            onClick={togglePause}
          />
          <Button icon="sliders" label="Options" onClick={() => setShowsSettings(true)} />
        </div>
      }
      ending={
        over ? { headline, details: <Result session={session} review={review} /> } : undefined
      }
      advice={advice || cautionFor(session)}
      narration={narrate(session)}
      help={<Help needsFlags={board.win === "marks"} />}
    >
      <LiveField
        session={session}
        odds={odds.output?.probabilities.flat()}
        highlights={highlightsOf(board, hint.output ?? review?.loss?.hint)}
        letters={lettersOf(board, (hint.output ?? review?.loss)?.text)}
        follow={board.start}
        hinted={(hint.output ?? review?.loss?.hint)?.action}
      />
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </PlayLayout>
  );
}

/** What is not as in the usual game, for as long as it matters. */
function cautionFor({ match: { board, state } }: MinesSession): VNode | undefined {
  const cautions = [
    !state.begun &&
      board.first === "any" &&
      !board.start &&
      "This board is fixed: even your first tile may be a mine.",
    !state.over &&
      board.win === "marks" &&
      "To win, open every safe tile and also flag every mine.",
  ].filter(Boolean);
  return cautions.length > 0 ? <p class="aside">{cautions.join(" ")}</p> : undefined;
}

function narrate({ match: { board, state } }: MinesSession): string {
  const { changed } = state.view();
  if (changed.length === 0) return "";
  const [first] = changed;
  const tile = describeTile(board, toCell(board, first), faceOf(state.tile(first)));
  return changed.length === 1 ? `${tile}.` : `${tile}. Opened ${counted(changed.length, "tile")}.`;
}

function Help({ needsFlags }: { needsFlags: boolean }): VNode {
  return (
    <>
      <p>
        Open every safe tile{needsFlags && ", and flag every mine"}. A number counts the mines round
        it. Once it has that many flags, a click on it opens the rest: a chord.
      </p>
      <p>
        The left button opens, and the right one flags. Both, or the middle one, chord. On a touch
        screen, a long press flags.
      </p>
      <p>
        The arrow keys move, <kbd>Space</kbd> opens or chords, and <kbd>F</kbd> flags. <kbd>H</kbd>{" "}
        hints, <kbd>O</kbd> shows the odds, <kbd>U</kbd> undoes and <kbd>P</kbd> pauses.
      </p>
    </>
  );
}
