/**
 * A layout is plain JSON, but writing its dict costs more than generating the maze, and a batch
 * never reads it. So a layout made from passages keeps them, and writes its dict when first read.
 * Without this, a batch of Random3 duels takes half as long again.
 */

import { type Layout, type MazeDict, Passages } from "./passages.js";

/** Only this file can look inside a Source. */
let passagesIn: (source: Source) => Passages | undefined;

/** What lies behind a layout's `maze`. It is opaque, since a bot can get hold of a layout. */
class Source {
  #passages?: Passages;
  #dict?: MazeDict;

  constructor(passages: Passages) {
    this.#passages = passages;
  }

  /** Whoever has seen the dict may have changed it, so from then on it alone counts. */
  get dict(): MazeDict {
    if (this.#passages) this.dict = this.#passages.toDict();
    return this.#dict as MazeDict;
  }

  set dict(dict: MazeDict) {
    this.#dict = dict;
    this.#passages = undefined;
  }

  static {
    passagesIn = (source) => source.#passages;
  }
}

const SOURCE = Symbol("source");
type SourcedLayout = Layout & { readonly [SOURCE]: Source };

const MAZE_PROPERTY: PropertyDescriptor & ThisType<SourcedLayout> = {
  enumerable: true,
  get(): MazeDict {
    return this[SOURCE].dict;
  },
  set(dict: MazeDict): void {
    this[SOURCE].dict = dict;
  },
};

/** Makes Node's `console.log` show the dict, rather than "[Getter/Setter]". */
const INSPECT = Symbol.for("nodejs.util.inspect.custom");
const INSPECT_PROPERTY: PropertyDescriptor & ThisType<Layout> = {
  value(): Layout {
    return { ...this };
  },
};

export function layoutOf(passages: Passages): Layout {
  const layout = { width: passages.width, height: passages.height };
  Object.defineProperty(layout, "maze", MAZE_PROPERTY);
  Object.defineProperty(layout, SOURCE, { value: new Source(passages) });
  Object.defineProperty(layout, INSPECT, INSPECT_PROPERTY);
  if (passages.hasOrder) Object.assign(layout, { order: passages.listOrder() });
  return layout as Layout;
}

/** The legal passages that `layout` was made from, if it is sure to say the same as they do. */
export function untouchedPassages(layout: Layout): Passages | undefined {
  if (!Object.hasOwn(layout, SOURCE)) return undefined;
  const passages = passagesIn((layout as SourcedLayout)[SOURCE]);
  const sameSize = passages?.width === layout.width && passages.height === layout.height;
  return sameSize ? passages : undefined;
}

export function passagesOf(layout: Layout): Passages {
  return untouchedPassages(layout) ?? Passages.fromLayout(layout);
}
