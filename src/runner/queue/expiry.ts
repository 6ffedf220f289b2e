/** BullMQ's keys last for ever. These make every one of ours expire, however a command ends. */
import type { QueueBase } from "bullmq";
import type { Client } from "./link.js";

/** What a tournament leaves in Redis goes after this long. */
export const KEEP_SECONDS = 24 * 3600;

const RENEW = "for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[1]) end";
const LIMIT = `for _, key in ipairs(KEYS) do
  if redis.call('TTL', key) == -1 then redis.call('EXPIRE', key, ARGV[1]) end
end`;

/** For a tournament, which needs its jobs for as long as it runs. */
export function renewKeys(redis: Client, queue: QueueBase, jobId: string): Promise<unknown> {
  return runOnKeys(RENEW, redis, queue, jobId);
}

/** For a worker, which makes keys too, but must keep none alive. It never fails. */
export async function limitKeys(redis: Client, queue: QueueBase, jobId?: string): Promise<void> {
  await runOnKeys(LIMIT, redis, queue, jobId).catch(() => {});
}

function runOnKeys(
  script: string,
  redis: Client,
  queue: QueueBase,
  jobId?: string,
): Promise<unknown> {
  // This one times the search for dead workers, by an expiry of its own.
  const { "stalled-check": _, ...shared } = queue.keys;
  const keys = [...Object.values(shared), ...(jobId ? [queue.toKey(jobId)] : [])];
  return redis.eval(script, keys.length, ...keys, KEEP_SECONDS);
}
