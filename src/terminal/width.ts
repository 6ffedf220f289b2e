/** How many columns of a terminal a text takes: some characters take two, and some none. */
import stringWidth from "string-width";

/** Latin, arrows, box drawing, and the few signs of the boards. Measuring others is slow. */
export const PLAINLY_NARROW = /^[ -~·\u2080-\u2089\u2190-\u2193\u2500-\u25cf⚑✗✹]*$/;

export function columnsOf(text: string): number {
  return PLAINLY_NARROW.test(text) ? text.length : stringWidth(text);
}
