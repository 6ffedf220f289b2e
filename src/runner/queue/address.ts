/** Where the Redis server is, from a URL as people paste it. */
import { InputError } from "../../core/errors.js";

/** Any user of a machine can list its command lines, but not another's environment. */
export const URL_VARIABLE = "GRIDARENA_REDIS_URL";

export interface RedisAddress {
  /** With its password escaped, as the client needs it. */
  readonly url: string;
  /** Without the password, which must stay out of messages. */
  readonly shown: string;
  /** The host, if the connection is to use TLS. */
  readonly secureHost?: string;
}

/** All before the last `@`, unless that one belongs to an option such as `?password=a@b`. */
const CREDENTIALS = /^(rediss?:\/\/)((?:(?!\?\w+=).)*)@/i;

/** The URL that was given, or else the environment's. */
export function chooseUrl(given?: string): string | undefined {
  return given ?? (process.env[URL_VARIABLE] || undefined);
}

export function readAddress(typed: string): RedisAddress {
  const text = typed
    .trim()
    .replace(CREDENTIALS, (_, scheme: string, secret: string) => `${scheme}${escaped(secret)}@`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname)) {
    throw new InputError(
      `--redis takes a URL, such as redis://localhost:6379 or rediss://:PASSWORD@HOST, and so does ${URL_VARIABLE}`,
    );
  }
  return {
    url: url.href,
    shown: `${url.protocol}//${url.host}${url.pathname}`,
    secureHost: url.protocol === "rediss:" ? url.hostname.replace(/^\[|\]$/g, "") : undefined,
  };
}

/** Credentials that do not decode cannot have been escaped, so each `%` in them is itself. */
function escaped(credentials: string): string {
  try {
    decodeURIComponent(credentials);
    return credentials.replace(/[/?#\\]/g, encodeURIComponent);
  } catch {
    return credentials.replace(/[/?#\\%]/g, encodeURIComponent);
  }
}
