import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { describeResult } from "../../catalogue/describe-result.js";
import { drawnMarks, mistakeMarks, nameCell } from "../../catalogue/marks.js";
import { type Mistake, neighboringMistake, seatsToStudy } from "../../catalogue/review.js";
import { printable } from "../../core/values/text.js";
import { type KeyMap, pressKey, useKeys } from "../ui/keys.js";
import { MistakesPanel } from "./mistakes-panel.js";
import { fitsOnBoard, Overlay } from "./overlay.js";
import { PointedCell } from "./pointed-cell.js";
import { PrintedLines } from "./printed-lines.js";
import type { Recording } from "./recording.js";
import { TransportBar } from "./transport-bar.js";
import { type FindReview, reviewInBackground, useReview } from "./use-review.js";
import { useTransport } from "./use-transport.js";

const LONGEST_GLIDE_MS = 200;

interface Props {
  /** A new one is shown at the same turn. To start afresh, give each a viewer of its own by `key`. */
  readonly recording: Recording;
  readonly autoplay?: boolean;
  /** Its keys work wherever the focus is, and not only inside it. */
  readonly ownsPage?: boolean;
  /** How many turns are played on the board that is shown first, or just before the worst mistake. */
  readonly startAt?: number | "worst";
  /** Whose mistakes are shown first. By default, those of a user's bot, or of the loser. */
  readonly seat?: number;
  readonly findReview?: FindReview;
  /** Told of each turn at which the game stands still, which may lie past the end of this one. */
  onStop?(turn: number): void;
}

/** A board with a timeline under it, and beside it the mistakes and what the bots printed. */
export function ReplayViewer(props: Props): VNode {
  const { recording, autoplay = false, ownsPage, startAt, onStop } = props;
  const { webGame, length, replay } = recording;
  const { game, reviewer, title } = webGame.entry;
  const transport = useTransport(length, webGame.turnsPerSecond, {
    turn: typeof startAt === "number" ? startAt : 0,
    playing: autoplay,
  });
  const { turn, wantedTurn, playing, turnMs, seek } = transport;
  const scene = useMemo(() => recording.sceneAt(turn), [recording, turn]);

  const review = useReview(replay, props.findReview ?? reviewInBackground);
  const [chosenSeat, setSeat] = useState<number>();
  const seat = chosenSeat ?? props.seat ?? seatsToStudy(replay, webGame.entry.bots)[0];
  const mistakes = useMemo(
    () => review.output?.mistakes.filter((mistake) => mistake.seat === seat) ?? [],
    [review.output, seat],
  );
  const current = mistakes.find((mistake) => mistake.turn === turn + 1);
  const goTo = (mistake?: Mistake): void => mistake && seek(mistake.turn - 1);
  const goToNeighbor = (step: 1 | -1): void => goTo(neighboringMistake(mistakes, turn + 1, step));
  const drawn = drawnMarks(game, replay.board, replay.drawings ?? [], turn);
  const marks = current && !playing ? [...drawn, ...mistakeMarks(current)] : drawn;
  const columns = webGame.sizeOf(replay.board).width;
  const captions = drawn.filter((mark) => !fitsOnBoard(mark, columns)).map(({ text }) => text);

  useLayoutEffect(() => {
    if (startAt === "worst") goTo(mistakes[0]);
  }, [review.output]);
  useEffect(() => {
    if (!playing) onStop?.(wantedTurn);
  }, [playing, wantedTurn]);

  const keys: KeyMap = {
    " ": transport.toggle,
    arrowleft: () => seek(turn - 1),
    arrowright: () => seek(turn + 1),
    home: () => seek(0),
    end: () => seek(length),
    "[": () => goToNeighbor(-1),
    "]": () => goToNeighbor(1),
    m: () => goTo(mistakes[0]),
  };
  useKeys(ownsPage ? keys : {});
  return (
    <section
      class="viewer"
      aria-label={`${title} replay`}
      style={{ "--accent": webGame.accent, "--glide": `${Math.min(turnMs, LONGEST_GLIDE_MS)}ms` }}
      onKeyDown={(event) => pressKey(keys, event)}
    >
      <div class="viewer-stage">
        <div class="gauges">
          <webGame.Status {...scene} />
        </div>
        <webGame.Board {...scene}>
          <Overlay marks={marks} columns={columns} />
          <PointedCell
            columns={columns}
            nameOf={(spot) => nameCell(webGame.entry, replay.board, spot)}
          />
        </webGame.Board>
        <TransportBar
          transport={transport}
          mistakes={mistakes}
          describe={({ turn, cost }) => `Turn ${turn}: ${reviewer?.describeCost(cost)}`}
        />
        <p class="viewer-ending" role="status">
          {turn === length ? describeResult(replay) : printable(captions.join(" "))}
        </p>
      </div>
      <div class="viewer-side">
        {reviewer && (
          <MistakesPanel
            {...{ reviewer, review, seat, mistakes }}
            current={playing ? undefined : current}
            players={replay.players}
            onSeat={setSeat}
            onPick={goTo}
            onNeighbor={goToNeighbor}
          />
        )}
        {replay.logs?.[0] && (
          <PrintedLines logs={replay.logs} players={replay.players} turn={turn} seek={seek} />
        )}
      </div>
    </section>
  );
}
