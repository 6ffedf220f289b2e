import type { VNode } from "preact";
import type { Position } from "../../../games/mines/formats/position.js";
import { Lettering } from "../../art/lettering.js";
import { useTask } from "../../background/use-task.js";
import { Problem } from "../../ui/fields.js";
import { HintText, highlightsOf, lettersOf, OddsText } from "./advice.js";
import { faceOf } from "./faces.js";
import { Tiles } from "./tiles.js";

/** A position does not say where its mines are, so it can be studied but not played. */
export function PositionScreen({ name, position }: { name: string; position: Position }): VNode {
  const question = { field: position, sight: position };
  const odds = useTask("minesOdds", () => question, [position]);
  const hint = useTask("minesHint", () => question, [position]);
  return (
    <div class="screen">
      <div class="stage">
        <Tiles
          size={position}
          faces={position.tiles.flat().map(faceOf)}
          odds={odds.output?.probabilities.flat()}
          highlights={highlightsOf(position, hint.output)}
          letters={lettersOf(position, hint.output?.text)}
          follow={hint.output?.action}
        />
      </div>
      <div class="side">
        <header class="side-title">
          <h1>
            <Lettering text="A position" />
          </h1>
          <p>{name}</p>
        </header>
        {odds.problem ? (
          <Problem text={`${name}: ${odds.problem}`} />
        ) : (
          <div class="card advice" role="status">
            <HintText {...hint} />
            <OddsText {...odds} />
          </div>
        )}
      </div>
    </div>
  );
}
