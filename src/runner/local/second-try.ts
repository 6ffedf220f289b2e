/** Decides whose fault a failure is: it is the bot's once it has also happened with nothing else running. */

/** A bot that fails in a new way each time is at fault too. */
const MOST_TRIES_ALONE = 3;

export interface Attempt<T> {
  readonly value: T;
  /** Each failure that may be the machine's, such as a killed process: whose it was, and how. */
  readonly doubts: readonly string[];
}

// There is one machine, so these are shared by all that this process runs.
const running = new Set<Promise<unknown>>();
let lastAlone: Promise<unknown> = Promise.resolve();

/** `proven` remembers the failures that came back, so that a broken bot costs one more try in all. */
export async function withSecondTry<T>(
  attempt: () => Promise<Attempt<T>>,
  proven = new Set<string>(),
): Promise<T> {
  let last = await amongOthers(attempt);
  const isSettled = (): boolean => last.doubts.every((doubt) => proven.has(doubt));
  if (isSettled()) return last.value;
  return alone(async () => {
    for (let tries = 0; tries < MOST_TRIES_ALONE && !isSettled(); tries++) {
      const { doubts } = last;
      last = await attempt();
      for (const doubt of last.doubts) if (doubts.includes(doubt)) proven.add(doubt);
    }
    return last.value;
  });
}

function amongOthers<T>(work: () => Promise<T>): Promise<T> {
  const result = lastAlone.then(work).finally(() => running.delete(result));
  running.add(result);
  return result;
}

function alone<T>(work: () => Promise<T>): Promise<T> {
  const result = Promise.allSettled([lastAlone, ...running]).then(work);
  lastAlone = result.catch(() => {});
  return result;
}
