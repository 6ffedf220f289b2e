import type { VNode } from "preact";
import { counted, rounded } from "../../../core/values/text.js";
import { sideTowards } from "../../../games/pyrat/graph/geometry.js";
import { type Action, SIDE_ACTIONS } from "../../../games/pyrat/rules/actions.js";
import type { PyRatTypes } from "../../../games/pyrat/rules/state.js";
import { PlayLayout } from "../../play/play-layout.js";
import { HUMAN_SEAT, type Session } from "../../play/session.js";
import { type Arrow, ArrowPad, arrowKeys, SwipeArea, usePaced } from "../../play/steering.js";
import { useContest } from "../../play/use-contest.js";
import { Button } from "../../ui/button.js";
import { useKeys } from "../../ui/keys.js";
import { useObserved } from "../../ui/observable.js";
import type { Scene } from "../web-game.js";
import { Board, describeRace } from "./board.js";

const ACTIONS: Record<Arrow, Action> = { up: "north", down: "south", left: "west", right: "east" };
const HEADLINES = { win: "You win!", draw: "A draw", loss: "You lose" };

export function Play({ session }: { session: Session<PyRatTypes> }): VNode {
  const { match, scene } = useObserved(session);
  const move = useContest(session);
  const steer = usePaced((arrow, held) => move(ACTIONS[arrow], held));
  const wait = (event?: KeyboardEvent): void => move("nothing", event?.repeat);
  useKeys({ ...arrowKeys(steer), " ": wait, ".": wait });

  const outcome = match.outcome();
  const scores = outcome.map(({ score }) => rounded(score)).join(" to ");
  const ending = {
    headline: HEADLINES[outcome[HUMAN_SEAT].result],
    details: <p>{`Cheese: ${scores}, in ${counted(match.state.turn, "turn")}.`}</p>,
  };
  return (
    <PlayLayout
      session={session}
      controls={
        <ArrowPad steer={steer}>
          <Button look="icon" icon="wait" label="Wait a turn" shortcut="Space" onClick={wait} />
        </ArrowPad>
      }
      ending={match.over ? ending : undefined}
      narration={`${describeRace(scene)} ${describeWays(scene)}`}
      help={<Help />}
    >
      <SwipeArea steer={steer}>
        <Board {...scene} />
      </SwipeArea>
    </PlayLayout>
  );
}

function describeWays({ board, state }: Scene<PyRatTypes>): string {
  const { playerLocations, cheese } = state.view(HUMAN_SEAT);
  const here = playerLocations[board.players[HUMAN_SEAT].name];
  const ways = Object.entries(board.maze[here]).map(([cell, turns]) => {
    const way = SIDE_ACTIONS[sideTowards(board, here, Number(cell))];
    const mud = turns > 1 ? ` through mud of ${turns}` : "";
    return `${way}${mud}${cheese.includes(Number(cell)) ? " to cheese" : ""}`;
  });
  return `You can go ${ways.join(", ") || "nowhere"}.`;
}

function Help(): VNode {
  return (
    <>
      <p>
        You are the blue rat. Eat more cheese than your opponent, who moves whenever you do. Mud
        takes as many turns as its number, and a cheese that you reach together is shared.
      </p>
      <p>
        Move with the arrow keys or <kbd>WASD</kbd>, or swipe, or tap where you want to go.{" "}
        <kbd>Space</kbd> waits.
      </p>
    </>
  );
}
