/** What a part of the bridge offers to Python: functions, by name. */

/**
 * Returns JSON, a `RemoteObject`, bytes, or a promise of one. An InputError reaches Python as a
 * ValueError. Only our own Python calls a route, so each may state its request's type and trust it.
 */
export type Route = (request: never, payload: Buffer) => unknown;

/** An object that stays here, for as long as Python has its `Handle`. */
export class RemoteObject {
  constructor(
    readonly object: Remote,
    /** JSON, which Python finds in the handle's `info`. */
    readonly info: unknown = null,
  ) {}
}

/** Its methods are routes: Python calls them by name, through the handle. */
export type Remote = object & {
  /** Called when Python lets go of it. */
  release?(): void;
  /** For work that can be done while Python is busy with a reply. It must not throw. */
  afterReply?(): void;
};
