import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeResult } from "../../catalogue/describe-result.js";
import { drawnMarks, mentionedCells, nameCell } from "../../catalogue/marks.js";
import { neighboringMistake, seatsToStudy } from "../../catalogue/review.js";
import { printable } from "../../core/values/text.js";
import { FollowedSeat } from "../games/look.js";
import type { Scene } from "../games/web-game.js";
import { type KeyMap, pressKey, useKeys } from "../ui/keys.js";
import { CellLabels, fitsOnBoard, Overlay } from "./overlay.js";
import { PointedCell } from "./pointed-cell.js";
import type { Recording } from "./recording.js";
import { LeadChart } from "./review/lead-chart.js";
import { MistakesPanel } from "./review/mistakes-panel.js";
import { type Moment, momentsOf } from "./review/moments.js";
import { Opinion } from "./review/opinion.js";
import { PrintedLines } from "./review/printed-lines.js";
import { useStudy } from "./review/use-study.js";
import { panToSpotlight, showBoardAndReason, viewerInSight } from "./sight.js";
import { TransportBar } from "./transport-bar.js";
import { useKeptPlace } from "./use-kept-place.js";
import { useTransport } from "./use-transport.js";

const LONGEST_GLIDE_MS = 200;

interface Props {
  /** A new one is shown at the same turn. To start afresh, give each a viewer of its own by `key`. */
  readonly recording: Recording;
  readonly autoplay?: boolean;
  /** It takes Space, Home and End too, which would otherwise scroll the page. */
  readonly ownsPage?: boolean;
  /** How many turns are played on the board that is shown first, or just before the worst mistake. */
  readonly startAt?: number | "worst";
  /** Whose mistakes are shown first. By default, those of a user's bot, or of the loser. */
  readonly seat?: number;
  /** The solvers run in the page, since it cannot start a worker. */
  readonly inPage?: boolean;
  /** No mistakes are looked for. */
  readonly unreviewed?: boolean;
  /** Told of each turn at which the game stands still, which may lie past the end of this one. */
  onStop?(turn: number): void;
}

/** A board with a timeline under it, and beside it the mistakes and what the bots printed. */
export function ReplayViewer(props: Props): VNode {
  const { recording, autoplay = false, ownsPage, startAt, inPage, onStop } = props;
  const { webGame, length, replay } = recording;
  const { title, bots } = webGame.entry;
  const reviewer = props.unreviewed ? undefined : webGame.entry.reviewer;
  const root = useRef<HTMLElement>(null);
  const [kept, notePlace] = useKeptPlace(replay);
  const start = kept ?? { turn: typeof startAt === "number" ? startAt : 0, playing: autoplay };
  const transport = useTransport(length, webGame.turnsPerSecond, start);
  const { turn, wantedTurn, playing, turnMs, seek } = transport;
  const scene = useMemo(() => recording.sceneAt(turn), [recording, turn]);

  const review = useStudy("reviewReplay", reviewer && replay, { inPage });
  const [chosenSeat, setSeat] = useState(kept?.seat);
  const seat = chosenSeat ?? props.seat ?? seatsToStudy(replay, bots)[0];
  const story = review.output?.stories?.[seat];
  const moments = useMemo(
    () => (review.output && reviewer ? momentsOf(review.output, reviewer, seat) : []),
    [review.output, seat],
  );
  const current = playing ? [] : moments.filter((moment) => moment.turn === turn + 1);
  notePlace({ turn: wantedTurn, playing, seat });

  const [jumps, setJumps] = useState(0);
  function goTo(moment?: Moment): void {
    if (!moment) return;
    seek(moment.turn - 1);
    setJumps(jumps + 1);
  }
  const goToNeighbor = (step: 1 | -1): void => goTo(neighboringMistake(moments, turn + 1, step));

  useLayoutEffect(() => {
    if (startAt === "worst" && !kept && moments[0]) seek(moments[0].turn - 1);
  }, [review.output]);
  useLayoutEffect(() => {
    if (root.current) panToSpotlight(root.current);
  }, [current[0], jumps]);
  useLayoutEffect(() => {
    if (root.current && jumps > 0) showBoardAndReason(root.current);
  }, [jumps]);
  useEffect(() => {
    if (!playing) onStop?.(wantedTurn);
  }, [playing, wantedTurn]);

  const stepKeys: KeyMap = {
    arrowleft: () => seek(turn - 1),
    arrowright: () => seek(turn + 1),
    "[": () => goToNeighbor(-1),
    "]": () => goToNeighbor(1),
    m: () => goTo(moments[0]),
  };
  const keys = { ...stepKeys, " ": transport.toggle, home: () => seek(0), end: () => seek(length) };
  useKeys(ownsPage ? keys : {});
  useKeysInSight(root, stepKeys);
  return (
    <section
      class="viewer"
      ref={root}
      aria-label={`${title} replay`}
      style={{ "--accent": webGame.accent, "--glide": `${Math.min(turnMs, LONGEST_GLIDE_MS)}ms` }}
      onKeyDown={(event) => pressKey(keys, event)}
    >
      <FollowedSeat.Provider value={seat}>
        <Stage {...{ recording, scene, current }}>
          <TransportBar transport={transport} moments={moments} onPick={goTo}>
            {story?.lead[0] && (
              <LeadChart {...{ story, turn, length }} name={replay.players[seat]} />
            )}
          </TransportBar>
        </Stage>
      </FollowedSeat.Provider>
      <div class="viewer-side">
        {reviewer && (
          <MistakesPanel
            {...{ reviewer, review, replay, seat, moments, current }}
            onSeat={setSeat}
            onPick={goTo}
            onNeighbor={goToNeighbor}
          >
            {bots.champion && !playing && turn < length && (
              <Opinion {...{ reviewer, replay, seat, inPage }} played={turn} />
            )}
          </MistakesPanel>
        )}
        {replay.logs?.[0] && (
          <PrintedLines logs={replay.logs} players={replay.players} turn={turn} seek={seek} />
        )}
      </div>
    </section>
  );
}

interface StageProps {
  readonly recording: Recording;
  readonly scene: Scene;
  readonly current: readonly Moment[];
  /** The timeline. */
  readonly children: VNode;
}

/** The board, with what the bots drew and what is about to go wrong. */
function Stage({
  recording: { webGame, replay, length },
  scene,
  current,
  children,
}: StageProps): VNode {
  const { entry } = webGame;
  const { turn } = scene.state;
  const drawn = drawnMarks(entry.game, replay.board, replay.drawings ?? [], turn);
  const columns = webGame.sizeOf(replay.board).width;
  const captions = drawn.filter((mark) => !fitsOnBoard(mark, columns)).map(({ text }) => text);
  const reasons = current.map(({ reason }) => reason).join(" ");
  return (
    <div class="viewer-stage">
      <div class="gauges">
        <webGame.Status {...scene} />
      </div>
      <webGame.Board {...scene}>
        <Overlay marks={[...drawn, ...current.flatMap(({ marks }) => marks)]} columns={columns} />
        <CellLabels
          cells={mentionedCells(entry.game, replay.board, reasons)}
          spotlight={current[0]?.spot}
          columns={columns}
        />
        <PointedCell columns={columns} nameOf={(spot) => nameCell(entry, replay.board, spot)} />
      </webGame.Board>
      {children}
      <p class="viewer-ending" role="status">
        {turn === length ? describeResult(replay) : printable(captions.join(" "))}
      </p>
    </div>
  );
}

/** With no click first, the keys go to the viewer that the reader is looking at. */
function useKeysInSight(root: RefObject<Element | null>, keys: KeyMap): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).closest("input");
      if (!isTyping && viewerInSight() === root.current) pressKey(latest.current, event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
