/**
 * Works through `items`, so many at once, and hands each result to `keep`. It ends at the first
 * error, or as soon as `signal` is aborted. What is still under way then is never kept.
 */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  { jobs, signal }: { readonly jobs: number; readonly signal: AbortSignal },
  work: (item: Item) => Promise<Result>,
  keep: (result: Result, item: Item) => void,
): Promise<void> {
  if (signal.aborted) return;
  let next = 0;
  let ended = false;
  const lane = async (): Promise<void> => {
    while (next < items.length && !ended) {
      const item = items[next++];
      const result = await work(item);
      if (!ended && !signal.aborted) keep(result, item);
    }
  };
  let stop = (): void => {};
  try {
    await new Promise<unknown>((resolve, reject) => {
      stop = () => resolve(undefined);
      signal.addEventListener("abort", stop);
      Promise.all(Array.from({ length: jobs }, lane)).then(resolve, reject);
    });
  } finally {
    ended = true;
    signal.removeEventListener("abort", stop);
  }
}
