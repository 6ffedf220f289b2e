import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../catalogue/review.js";
import { messageOf } from "../../core/errors.js";
import type { Replay } from "../../core/replay.js";
import { reviewReplay } from "../../games/index.js";
import { studyLane } from "../background/client.js";
import type { Answer } from "../background/use-task.js";

export type FindReview = (replay: Replay, signal: AbortSignal) => Promise<Review>;

export const reviewInBackground: FindReview = (replay, signal) =>
  studyLane.run("reviewReplay", replay, signal);

/** For a page that cannot start a worker: one opened from a disk, or whose server has gone. */
export const reviewInPage: FindReview = async (replay) => reviewReplay(replay);

/** The mistakes in a replay, or why they cannot be found. */
export function useReview(replay: Replay, find: FindReview): Answer<Review> {
  const [latest, setLatest] = useState<Answer<Review> & { replay: Replay }>();
  useEffect(() => {
    const wanted = new AbortController();
    find(replay, wanted.signal).then(
      (output) => wanted.signal.aborted || setLatest({ replay, output }),
      (error) => wanted.signal.aborted || setLatest({ replay, problem: messageOf(error) }),
    );
    return () => wanted.abort();
  }, [replay]);
  return latest?.replay === replay ? latest : {};
}
