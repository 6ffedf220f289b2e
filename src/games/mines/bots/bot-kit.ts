/** Mines' part of the bot protocol, which docs/reference/protocol.md describes. */
import type { BotKit, Receiver, Sender } from "../../../catalogue/bot-kit.js";
import type { Point } from "../rules/geometry.js";
import type { MinesTypes } from "../rules/state.js";
import type { Minefield, Tile, View } from "../rules/types.js";
import { TileView } from "../rules/view.js";

/** A view as it travels. An update has no `tiles`. */
interface SentView {
  readonly tiles?: View["tiles"];
  readonly firstOpened?: Point;
  readonly changed: readonly (Point & { readonly tile: Tile })[];
}

export const botKit: BotKit<MinesTypes> = {
  opponent: "simple",
  sender,
  receiver,
};

/** It must be shown every turn's view, since an update tells of one move. */
function sender(): Sender<MinesTypes> {
  let begun = false;
  let toldOfOpening = false;
  return {
    setting: (field) => field,
    view({ tiles, changed, firstOpened }): SentView {
      const update = {
        changed: changed.map(({ x, y }) => ({ x, y, tile: tiles[y][x] })),
        ...(!toldOfOpening && firstOpened && { firstOpened }),
      };
      toldOfOpening = firstOpened !== undefined;
      if (begun) return update;
      begun = true;
      return { tiles, ...update };
    },
  };
}

/** As in the engine, one view is patched from turn to turn. */
function receiver(): Receiver<MinesTypes> {
  let view: TileView;
  let received = 0;
  return {
    setting: (data) => data as Minefield,
    view(data) {
      // No move lies between preprocessing and the first turn.
      if (++received === 2) return view;
      const { tiles, changed, firstOpened } = data as SentView;
      if (tiles) view = new TileView(tiles as Tile[][], []);
      for (const { x, y, tile } of changed) view.tiles[y][x] = tile;
      view.changed = changed.map(({ x, y }) => ({ x, y }));
      if (firstOpened) view.firstOpened = firstOpened;
      return view;
    },
  };
}
