import { join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { EntryPattern } from "../../src/bots/entry-pattern.js";
import { readStarters } from "../../src/classroom/alike/starters.js";
import { gatherClass } from "../../src/classroom/bots/class.js";
import { readNamePattern } from "../../src/classroom/collect/platforms.js";
import { readRoster } from "../../src/classroom/roster/read-roster.js";
import { findEntry } from "../../src/games/index.js";
import { folderWith } from "../support/command.js";

function numbers(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/**
 * Writes a zip by hand, since no library would make the faulty ones. A file is its contents, or
 * `{contents, name, flags, mode, size, crc, day}` to say what its header claims.
 */
export function zipOf(files) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const [path, file] of Object.entries(files)) {
    const given = typeof file === "string" || Buffer.isBuffer(file) ? { contents: file } : file;
    const contents = Buffer.from(given.contents ?? "");
    const { name = Buffer.from(path), flags = 0x800, mode = 0o100644 } = given;
    const { size = contents.length, crc = crc32(contents) } = given;
    const packed = deflateRawSync(contents);
    const header = numbers(
      [2, 20],
      [2, flags],
      [2, 8],
      [2, 0],
      [2, (46 << 9) + (9 << 5) + (given.day ?? 1)],
      [4, crc],
      [4, packed.length],
      [4, size],
      [2, name.length],
      [2, 0],
    );
    const place = numbers([6, 0], [4, mode * 2 ** 16], [4, offset]);
    directory.push(numbers([4, 0x02014b50], [2, 0x0314]), header, place, name);
    const body = Buffer.concat([numbers([4, 0x04034b50]), header, name, packed]);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, bodies.length];
  const end = numbers(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, end]);
}

export const moodle = (name, id, file = "") => `${name}_${id}_assignsubmission_file/${file}`;

/** Gathers a class in this process. `bots` has, by name, each one's files or else its problem. */
export async function gather(
  files,
  { operands = ["class.zip"], entry, roster, starter, names, pick } = {},
) {
  const home = folderWith(files);
  const said = [];
  const found = await gatherClass({
    entry: findEntry("pyrat"),
    operands: operands.map((operand) => join(home, operand)),
    pattern: entry && new EntryPattern(entry),
    roster: roster && readRoster(roster),
    starters: readStarters(starter && join(home, starter)),
    names: names && readNamePattern(names),
    pickedFor: () => pick,
    home,
    isPrivate: () => false,
    say: (text) => said.push(text),
  });
  const outline = ({ source, problem }) => {
    const main = source?.main;
    const others = source?.files.map(({ path }) => path).filter((path) => path !== main);
    return problem ?? [main, ...others].join(" ");
  };
  const bots = Object.fromEntries(found.students.map((bot) => [bot.name, outline(bot)]));
  return { ...found, ...found.notesOn(found.students), bots, said, home };
}
