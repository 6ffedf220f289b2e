import type { Point } from "./geometry.js";
import type { Tile, View } from "./types.js";

/** Plain data with no link back to the state, which holds the mines. */
export class TileView implements View {
  readonly tiles: Tile[][];
  changed: Point[];
  declare firstOpened?: Point;

  constructor(tiles: Tile[][], changed: Point[]) {
    this.tiles = tiles;
    this.changed = changed;
  }

  copy(): View {
    const copy = new TileView(
      this.tiles.map((row) => [...row]),
      this.changed.map((point) => ({ ...point })),
    );
    if (this.firstOpened) copy.firstOpened = { ...this.firstOpened };
    return copy;
  }
}
