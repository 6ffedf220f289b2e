import type { VNode } from "preact";
import { capitalized, percent } from "../../../../core/values/text.js";
import { LEVELS, type Level } from "../../../../games/minotaur/rules/steps.js";
import { SOLVER_LIMIT } from "../../../../games/minotaur/solver/solution.js";
import { useTask } from "../../../background/use-task.js";
import type { Sketch } from "./sketch.js";

/** The exact odds of a playable maze against each minotaur. */
export function OddsTable({ sketch }: { sketch: Sketch }): VNode {
  return (
    <table class="odds-table">
      <caption>Chance to escape</caption>
      <thead>
        <tr>
          <th scope="col">From a</th>
          <th scope="col">Best play</th>
          <th scope="col">Blind dash</th>
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => (
          <OddsRow key={level} sketch={sketch} level={level} />
        ))}
      </tbody>
    </table>
  );
}

function OddsRow({ sketch, level }: { sketch: Sketch; level: Level }): VNode {
  const { output, problem } = useTask("mazeOdds", () => ({ grid: sketch, level }), [sketch.join()]);
  const waiting = output === null ? `over ${SOLVER_LIMIT} floor cells` : (problem ?? "…");
  return (
    <tr>
      <th scope="row">{capitalized(level)}</th>
      {output ? (
        <>
          <td>{`${output.exact ? "" : "≥ "}${percent(output.escapeProbability)}`}</td>
          <td>{percent(output.blindEscapeProbability)}</td>
        </>
      ) : (
        <td colSpan={2}>{waiting}</td>
      )}
    </tr>
  );
}
