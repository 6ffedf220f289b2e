import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chooseSeed } from "../../../../arena/play/seed.js";
import { decodeText } from "../../../../catalogue/decode.js";
import type { InputFile } from "../../../../catalogue/flags.js";
import { within } from "../../../../core/errors.js";
import { boardStream } from "../../../../core/randomness/streams.js";
import { checkInteger } from "../../../../core/values/checks.js";
import { capitalized, counted } from "../../../../core/values/text.js";
import { formatMaze, parseMaze } from "../../../../games/minotaur/formats/files.js";
import { DEFAULT_MAZE } from "../../../../games/minotaur/rules/default-maze.js";
import { generateMaze } from "../../../../games/minotaur/rules/generator.js";
import { EXIT, FLOOR, START, WALL } from "../../../../games/minotaur/rules/grid.js";
import { Icon } from "../../../art/icon.js";
import { Lettering } from "../../../art/lettering.js";
import { Sprite } from "../../../art/sprite.js";
import { dealer } from "../../../play/dealer.js";
import { changeMaze, undoMaze } from "../../../store/mazes.js";
import { store } from "../../../store/store.js";
import { Button } from "../../../ui/button.js";
import { type Pickable, TilePicker } from "../../../ui/fields.js";
import { askForFile, download } from "../../../ui/files.js";
import { useKeys } from "../../../ui/keys.js";
import { useObserved } from "../../../ui/observable.js";
import { goTo } from "../../../ui/route.js";
import { toast } from "../../../ui/toast.js";
import type { WebGame } from "../../web-game.js";
import { Exit, Hero } from "../art.js";
import { Canvas } from "./canvas.js";
import { OddsTable } from "./odds-table.js";
import {
  emptied,
  flawIn,
  MAX_SIDE,
  MIN_SIDE,
  type Sketch,
  sizeOfGrid,
  withColumns,
  withRows,
} from "./sketch.js";

const FILE_NAME = "maze.txt";

function tools(): Pickable[] {
  return [
    { id: WALL, label: "Wall", picture: <Icon name="pencil" /> },
    { id: FLOOR, label: "Floor", picture: <Icon name="eraser" /> },
    {
      id: START,
      label: "Start",
      picture: (
        <Sprite>
          <Hero />
        </Sprite>
      ),
    },
    {
      id: EXIT,
      label: "Exit",
      picture: (
        <Sprite>
          <Exit />
        </Sprite>
      ),
    },
  ];
}

export function Editor({ webGame }: { webGame: WebGame }): VNode {
  const { maze, earlierMazes } = useObserved(store).data;
  const sketch: Sketch = maze ?? DEFAULT_MAZE;
  const [tool, setTool] = useState(WALL);
  const size = sizeOfGrid(sketch);
  const flaw = flawIn(sketch);

  const change = (next: Sketch): void => changeMaze(sketch, next);
  function generate(): void {
    try {
      change(generateMaze(size, boardStream(chooseSeed())));
    } catch (error) {
      toast.complain(error);
    }
  }
  function play(): void {
    const file = {
      name: "Your maze",
      bytes: new TextEncoder().encode(JSON.stringify({ grid: sketch })),
    };
    dealer.dealFile(webGame, file).then(
      () => goTo("play", webGame.entry.game.id),
      (error) => toast.complain(error),
    );
  }
  const load = (): void => askForFile((file) => change(readSketch(file)));
  const save = (): void => download(FILE_NAME, formatMaze(sketch));
  useKeys({
    u: undoMaze,
    1: () => setTool(WALL),
    2: () => setTool(FLOOR),
    3: () => setTool(START),
    4: () => setTool(EXIT),
  });

  return (
    <div class="screen editor">
      <div class="stage">
        <div class="gauges">
          <Stepper
            noun="column"
            count={size.width}
            onStep={(by) => change(withColumns(sketch, by))}
          />
          <Stepper noun="row" count={size.height} onStep={(by) => change(withRows(sketch, by))} />
        </div>
        <Canvas sketch={sketch} tool={tool} onChange={change} />
      </div>
      <div class="side">
        <header class="side-title">
          <h1>
            <Lettering text="Maze editor" />
          </h1>
        </header>
        <TilePicker label="Draw" options={tools()} value={tool} onChange={setTool} />
        <div class="messages" role="status">
          <div class="card maze-verdict">
            {flaw ? <p>{capitalized(flaw)}.</p> : <OddsTable sketch={sketch} />}
          </div>
        </div>
        <div class="buttons">
          <Button look="primary" icon="play" label="Play it" disabled={!!flaw} onClick={play} />
          <Button
            icon="undo"
            label="Undo"
            shortcut="U"
            disabled={earlierMazes.length === 0}
            onClick={undoMaze}
          />
          <Button icon="dice" label="Generate" onClick={generate} />
          <Button icon="eraser" label="Clear" onClick={() => change(emptied(size))} />
          <Button icon="open" label="Load" onClick={load} />
          <Button icon="save" label="Save" disabled={!!flaw} onClick={save} />
        </div>
        <p class="aside">
          A blind dash takes a shortest path without looking. To use your maze in a terminal, save
          it and add <code>--maze {FILE_NAME}</code>.
        </p>
      </div>
    </div>
  );
}

function readSketch({ name, bytes }: InputFile): Sketch {
  return within(name, () => {
    const grid = parseMaze(decodeText(bytes));
    const { width, height } = sizeOfGrid(grid);
    checkInteger("in the editor, a maze's longer side", Math.max(width, height), 1, MAX_SIDE);
    return grid;
  });
}

function Stepper(props: { noun: string; count: number; onStep(by: 1 | -1): void }): VNode {
  const { noun, count, onStep } = props;
  return (
    <div class="stepper">
      <Button
        look="icon"
        icon="minus"
        label={`Remove a ${noun}`}
        disabled={count <= MIN_SIDE}
        onClick={() => onStep(-1)}
      />
      <span>{counted(count, noun)}</span>
      <Button
        look="icon"
        icon="plus"
        label={`Add a ${noun}`}
        disabled={count >= MAX_SIDE}
        onClick={() => onStep(1)}
      />
    </div>
  );
}
