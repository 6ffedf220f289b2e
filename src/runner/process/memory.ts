/** Signs that memory ran out. What a bot merely prints is none. */

/** The line with which V8, C++, Rust or Go gives up, just before it aborts the process. */
const LAST_GASP =
  /^(FATAL ERROR: .*(out of memory|Allocation failed)|# Fatal .*(out of memory|OOM|invalid size error)|terminate called .*bad_alloc|memory allocation of \d+ bytes failed|fatal error: runtime: out of memory)/m;
/** A sandbox gives a signal as 128 and its number. Go exits with 2, and Node on Windows with 134. */
const isAbort = (code: number | null): boolean => code === null || code > 128 || code === 2;

/** Whether a JavaScript error's message is V8's for a buffer that did not fit. */
export function isFailedAllocation(message: string): boolean {
  return message.endsWith("Array buffer allocation failed");
}

/** Listens to a process's standard error. */
export class MemoryAlarm {
  #heard = false;

  hear(text: string): void {
    this.#heard ||= LAST_GASP.test(text);
  }

  /** `exitCode` is null if a signal ended the process. */
  explains(exitCode: number | null): boolean {
    return this.#heard && isAbort(exitCode);
  }
}
