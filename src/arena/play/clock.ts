export function secondsNow(): number {
  return performance.now() / 1000;
}
