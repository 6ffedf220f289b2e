/** The way to the Redis server between a tournament and its workers. */
import { once } from "node:events";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cluster, ClusterOptions, Redis } from "ioredis";
import { InputError } from "../../core/errors.js";
import { type RedisAddress, readAddress } from "./address.js";

const CONNECT_LIMIT_MS = 10_000;
const RECONNECT_MS = 1000;
/** Time to say goodbye to a server that may be gone. */
const FAREWELL_MS = 1000;
const HANG_UP_MS = 100;

export type Client = Redis | Cluster;

export interface LinkOptions {
  readonly url: string;
  readonly signal: AbortSignal;
  say(text: string): void;
}

export interface Link {
  readonly redis: Client;
  readonly address: string;
  /** Waits a moment for `farewell`, and then ends every connection. It never fails. */
  close(farewell?: Promise<unknown>): Promise<void>;
}

/**
 * Fails at once if the server is not there, and gives nothing if `signal` is aborted first. If the
 * server is lost later, all waits until it is back.
 */
export async function openLink({ url, signal, say }: LinkOptions): Promise<Link | undefined> {
  const address = readAddress(url);
  const { Cluster, Redis } = await import("ioredis");
  let state: "new" | "up" | "lost" | "closed" = "new";
  const retryStrategy = (): number | null =>
    state === "new" || state === "closed" ? null : RECONNECT_MS;
  const first = new Redis(address.url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: HANG_UP_MS,
    retryStrategy,
    tls: tlsOptions(address),
  });
  const connections: Client[] = [first];
  let redis: Client = first;
  const connect = async (): Promise<string | undefined> => {
    const { problem, info = "" } = await greet(first);
    if (problem || state === "closed" || !/^cluster_enabled:1/m.test(info)) return problem;
    first.disconnect();
    redis = new Cluster(
      [{ host: first.options.host, port: first.options.port }],
      clusterOptions(first, retryStrategy),
    );
    connections.push(redis);
    return (await greet(redis)).problem;
  };
  const close = async (farewell?: Promise<unknown>): Promise<void> => {
    state = "closed";
    await Promise.race([farewell, pause(FAREWELL_MS)]).catch(() => {});
    for (const connection of connections) connection.disconnect();
  };

  const stopped = signal.aborted ? undefined : once(signal, "abort");
  const tooSlow = pause(CONNECT_LIMIT_MS).then(() => explain("no answer"));
  const problem = await Promise.race([stopped?.then(() => undefined), connect(), tooSlow]);
  if (problem || signal.aborted) await close();
  if (signal.aborted) return undefined;
  if (problem) throw new InputError(`cannot use Redis at ${address.shown} ${problem}`);

  trackCopies(redis, connections);
  state = "up";
  redis.on("reconnecting", () => {
    if (state === "up") say(`Lost Redis at ${address.shown}; waiting for it to come back.`);
    state = "lost";
  });
  redis.on("ready", () => {
    state = "up";
    say("Redis is back.");
  });
  return { redis, address: address.shown, close };
}

/** Node sends no server name unless told to, and a hosted service routes by it. An IP is no name. */
function tlsOptions({ secureHost }: RedisAddress): { servername?: string } | undefined {
  if (secureHost === undefined) return undefined;
  return isIP(secureHost) ? {} : { servername: secureHost };
}

/** BullMQ opens copies of a connection, and closes them only once the server has answered. */
function trackCopies(redis: Client, connections: Client[]): void {
  const duplicate = redis.duplicate.bind(redis) as (...args: unknown[]) => Client;
  const tracked = (...args: unknown[]): Client => {
    const copy = duplicate(...args);
    connections.push(copy);
    return copy;
  };
  Object.assign(redis, { duplicate: tracked });
}

/** As with one server, a command waits for as long as the cluster is away. */
function clusterOptions(
  { options }: Redis,
  clusterRetryStrategy: () => number | null,
): ClusterOptions {
  const { username, password, tls, maxRetriesPerRequest, disconnectTimeout } = options;
  return {
    lazyConnect: true,
    clusterRetryStrategy,
    maxRedirections: Infinity,
    redisOptions: { username, password, tls, maxRetriesPerRequest, disconnectTimeout },
  };
}

/** Connects, and says what is wrong with the server, if anything. */
async function greet(redis: Client): Promise<{ problem?: string; info?: string }> {
  let cause: string | undefined;
  redis.on("error", (error: NodeJS.ErrnoException) => {
    cause ??= error.code ?? error.message;
  });
  const info = await redis
    .connect()
    .then(() => redis.info())
    .catch(() => undefined);
  if (cause !== undefined || info === undefined) return { problem: explain(cause ?? "no answer") };

  // BullMQ makes this check too, but then tries again without end.
  const { isRedisVersionLowerThan, RedisConnection } = await import("bullmq");
  const version = /^redis_version:([\d.]+)/m.exec(info)?.[1];
  const { minimumVersion, recommendedMinimumVersion } = RedisConnection;
  if (!version || !isRedisVersionLowerThan(version, minimumVersion, "redis")) return { info };
  return {
    problem: `(it is version ${version}); upgrade it to ${minimumVersion} at least, or better ${recommendedMinimumVersion} or later`,
  };
}

function explain(cause: string): string {
  if (/WRONGPASS|NOAUTH|invalid password/.test(cause)) {
    return "(the password is wrong or missing); give it as in redis://:PASSWORD@HOST, with %25 for each % in it";
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(cause)) {
    return `(${cause}); use the name on its certificate, and put a private authority's file in NODE_EXTRA_CA_CERTS`;
  }
  return `(${cause}); start it, or check the URL`;
}

function pause(ms: number): Promise<void> {
  return sleep(ms, undefined, { ref: false });
}
