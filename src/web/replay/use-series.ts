import { useEffect, useState } from "preact/hooks";
import type { Showing } from "../../viewing/showing.js";

/** How long the end of one game stays up before the next begins. */
const BETWEEN_GAMES_MS = 2000;
const RECONNECT_MS = 500;

/** What the server has sent: one game, or all the games of a script. */
export interface Series {
  readonly games: readonly Showing[];
  /** The server has gone, and the page is looking for the next. */
  readonly ended: boolean;
  /** Which of them is on show. */
  readonly at: number;
  pick(at: number): void;
  /** To be told of each turn at which the game stands still. */
  onStop(turn: number): void;
}

/** Games follow one another by themselves, until the reader pauses one or picks one. */
export function useSeries(): Series {
  const { games, ended } = useGames();
  const [at, setAt] = useState(0);
  const [following, setFollowing] = useState(true);
  const [stoppedAt, setStoppedAt] = useState(-1);
  const length = games[at]?.replay?.moves.length ?? 0;
  const movesOn = following && stoppedAt >= length && at + 1 < games.length;

  function show(game: number): void {
    setAt(game);
    setStoppedAt(-1);
  }

  useEffect(() => {
    const timer = movesOn ? setTimeout(show, BETWEEN_GAMES_MS, at + 1) : undefined;
    return () => clearTimeout(timer);
  }, [movesOn, at]);

  return {
    games,
    ended,
    at,
    pick(game) {
      setFollowing(false);
      show(game);
    },
    onStop(turn) {
      setStoppedAt(turn);
      if (turn < length) setFollowing(false);
    },
  };
}

/** A page outlives its server, and connects to the next one on the same port. */
function useGames(): Pick<Series, "games" | "ended"> {
  const [games, setGames] = useState<readonly Showing[]>([]);
  const [ended, setEnded] = useState(false);

  function receive({ data }: MessageEvent<string>): void {
    const next: Showing = JSON.parse(data);
    setGames((earlier) => {
      const last = earlier.at(-1);
      if (!last || last.number !== next.number) return [...earlier, next];
      return earlier.with(-1, { replay: last.replay, seat: last.seat, ...next });
    });
  }

  useEffect(() => {
    let source: EventSource;
    let timer: number | undefined;
    function connect(): void {
      source = new EventSource("games");
      source.onopen = () => setEnded(false);
      source.onmessage = receive;
      // A browser gives up for good if a service worker, or another server, answers with an error.
      source.onerror = () => {
        source.close();
        setEnded(true);
        timer = setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    return () => {
      clearTimeout(timer);
      source.close();
    };
  }, []);
  return { games, ended };
}
