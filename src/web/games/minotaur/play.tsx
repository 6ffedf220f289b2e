import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, percent } from "../../../core/values/text.js";
import {
  DIRECTIONS,
  type Grid,
  neighbor,
  type Position,
  samePosition,
} from "../../../games/minotaur/rules/grid.js";
import type { MinotaurTypes } from "../../../games/minotaur/rules/state.js";
import { heroStep } from "../../../games/minotaur/rules/steps.js";
import type { Advice } from "../../../games/minotaur/solver/advice.js";
import { type Answer, useTask } from "../../background/use-task.js";
import { PlayLayout } from "../../play/play-layout.js";
import type { Session } from "../../play/session.js";
import { ArrowPad, arrowKeys, SwipeArea, usePaced } from "../../play/steering.js";
import { Button } from "../../ui/button.js";
import { useKeys } from "../../ui/keys.js";
import { useObserved } from "../../ui/observable.js";
import { Board, describePositions } from "./board.js";

export function Play({ session }: { session: Session<MinotaurTypes> }): VNode {
  const { match, scene } = useObserved(session);
  const { state, over } = match;
  const [showsOdds, setShowsOdds] = useState(false);
  const advising = showsOdds && !over;
  const advice = useTask(
    "minotaurAdvice",
    () => (advising ? { maze: match.game.setting(match.board), view: state.view() } : undefined),
    [advising, match, state.turn],
  );

  const steer = usePaced((direction) => session.match.over || session.play([direction]));
  const undo = (): void => session.undo();
  function toggleOdds(): void {
    session.acceptHelp();
    setShowsOdds(!showsOdds);
  }
  useKeys({ ...arrowKeys(steer), h: toggleOdds, o: toggleOdds, u: undo });

  const moves = counted(state.turn, "move");
  const ending = state.won
    ? { headline: "Escaped!", details: <p>You found the exit in {moves}.</p> }
    : { headline: state.lost ? "Caught!" : "Out of turns", details: <p>You lasted {moves}.</p> };
  return (
    <PlayLayout
      session={session}
      controls={
        <ArrowPad steer={steer}>
          <Button
            look="icon"
            icon="odds"
            label="Odds"
            shortcut="O"
            pressed={showsOdds}
            onClick={toggleOdds}
          />
          <Button
            look="icon"
            icon="undo"
            label="Undo"
            shortcut="U"
            disabled={state.turn === 0}
            onClick={undo}
          />
        </ArrowPad>
      }
      ending={over ? ending : undefined}
      advice={advising && <AdviceText {...advice} />}
      narration={`${describePositions(scene)} ${describeWays(match.board.grid, state.view().hero)}`}
      help={<Help />}
    >
      <SwipeArea steer={steer}>
        <Board {...scene}>
          {advice.output && <OddsMarks hero={state.view().hero} advice={advice.output} />}
        </Board>
      </SwipeArea>
    </PlayLayout>
  );
}

function describeWays(grid: Grid, hero: Position): string {
  const open = DIRECTIONS.filter((way) => !samePosition(heroStep(grid, hero, way), hero));
  return `You can go ${open.join(", ")}.`;
}

function OddsMarks({ hero, advice: { odds, best } }: { hero: Position; advice: Advice }): VNode {
  return (
    <>
      {(odds ? DIRECTIONS : [best]).map((direction) => {
        const { row, col } = neighbor(hero, direction);
        return (
          <g
            key={direction}
            class={direction === best ? "move-odds best" : "move-odds"}
            transform={`translate(${col + 0.5} ${row + 0.5}) scale(.01)`}
          >
            <rect x="-46" y="-26" width="92" height="52" rx={direction === best ? 26 : 8} />
            <text>{odds ? percent(odds[direction], 0) : "go"}</text>
          </g>
        );
      })}
    </>
  );
}

function AdviceText({ output, problem }: Answer<Advice>): VNode {
  if (output?.odds === null)
    return <p>This maze is too large to solve exactly. A short search says: go {output.best}.</p>;
  if (problem) return <p>{problem}</p>;
  return (
    <>
      <dl class="figures four">
        {DIRECTIONS.map((direction) => (
          <div key={direction}>
            <dt>{direction === output?.best ? `${direction}, best` : direction}</dt>
            <dd>{output?.odds ? percent(output.odds[direction]) : "…"}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">Your chance to escape after each move, with best play from then on.</p>
    </>
  );
}

function Help(): VNode {
  return (
    <>
      <p>
        Reach the arch before the minotaur reaches you. It steps when you do, the way its arrow
        points, and aims again on every third move. To wait, walk into a wall.
      </p>
      <p>
        Move with the arrow keys or <kbd>WASD</kbd>, or swipe, or tap where you want to go.{" "}
        <kbd>O</kbd> shows the odds, and <kbd>U</kbd> undoes.
      </p>
    </>
  );
}
