import NAMED from "color-name";

/** The red, green and blue of a CSS name, "#rgb" or "#rrggbb", each from 0 to 255. */
export function channelsOf(color: string): readonly number[] | undefined {
  const text = color.toLowerCase();
  if (Object.hasOwn(NAMED, text)) return NAMED[text as keyof typeof NAMED];
  const digits = /^#(\w)(\w)(\w)$/.test(text) ? text.replace(/\w/g, "$&$&") : text;
  const pairs = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/.exec(digits)?.slice(1);
  return pairs?.map((pair) => Number.parseInt(pair, 16));
}
