import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf, respellOptions } from "../../../core/errors.js";
import { capitalized, inWords } from "../../../core/values/text.js";
import { Icon } from "../../art/icon.js";
import type { WebGame } from "../../games/web-game.js";
import { Dialog } from "../../ui/dialog.js";
import { Problem, TextField, TilePicker } from "../../ui/fields.js";
import { toast } from "../../ui/toast.js";
import {
  anyBoardChoices,
  choicesFor,
  type Purpose,
  savedPicks,
  savePicks,
  setupFor,
} from "../picks.js";
import type { Session } from "../session.js";
import { type Picks, pickedOption, type Setup, typedValue } from "../setup.js";

interface Props {
  readonly webGame: WebGame;
  readonly purpose: Purpose;
  /** Deals a board. If it cannot, the dialog stays open and says why. */
  onStart(setup: Setup): Promise<unknown>;
  /** Present if the board in play was brought, and can be kept while the other picks change. */
  readonly keeping?: { readonly session: Session; onStart(picks: Picks): Promise<unknown> };
  onClose(): void;
}

const BOARDS = [
  { id: "this", label: "This board" },
  { id: "new", label: "A new board" },
];

/** A brought board's heading ends with the pick that it is played with. */
function picksOf({ webGame, level }: Session): Picks {
  const picks = anyBoardChoices(webGame).flatMap(({ id, options }) =>
    options
      .filter(({ label }) => level.label.endsWith(` ${label}`))
      .map((option) => [id, option.id]),
  );
  return Object.fromEntries(picks);
}

export function SetupDialog({ webGame, purpose, onStart, keeping, onClose }: Props): VNode {
  const [picks, setPicks] = useState({
    ...savedPicks(webGame, purpose),
    ...(keeping && picksOf(keeping.session)),
  });
  const [board, setBoard] = useState("this");
  const kept = board === "this" ? keeping : undefined;
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const pick = (key: string) => (value: string) => setPicks((old) => ({ ...old, [key]: value }));

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    try {
      await (kept ? kept.onStart(picks) : onStart(setupFor(webGame, purpose, picks)));
      toast.dismissProblem();
      savePicks(webGame, purpose, picks);
      onClose();
    } catch (error) {
      // The game names options and flags, which here are the fields.
      setProblem(capitalized(respellOptions(messageOf(error), inWords).replaceAll("--", "")));
      setBusy(false);
    }
  }

  return (
    <Dialog title="Choose a level" onClose={onClose}>
      <form class="stack" onSubmit={start}>
        {keeping && <TilePicker label="Board" options={BOARDS} value={board} onChange={setBoard} />}
        {(kept ? anyBoardChoices(webGame) : choicesFor(webGame, purpose)).map((choice) => {
          const { id, fields } = pickedOption(choice, picks);
          return (
            <Fragment key={choice.id}>
              <TilePicker {...choice} value={id} onChange={pick(choice.id)} />
              {fields && (
                <div class="row typed-fields">
                  {fields.map((field) => (
                    <TextField
                      key={field.flag}
                      label={field.label}
                      value={typedValue(field, picks)}
                      onChange={pick(`--${field.flag}`)}
                    />
                  ))}
                </div>
              )}
            </Fragment>
          );
        })}
        <Problem text={problem} />
        <button type="submit" class="button primary-button" disabled={busy}>
          <Icon name="play" />
          {busy ? "Making a board…" : "Start"}
        </button>
      </form>
    </Dialog>
  );
}
