/**
 * Makes mazes with loops, so that the minotaur can be dodged. Rooms lie on odd rows and columns,
 * with a wall or a door between each two.
 */

import type { Random } from "../../../core/randomness/random.js";
import { checkSize, type Size } from "../../../core/values/checks.js";
import {
  DIRECTIONS,
  type Direction,
  EXIT,
  FLOOR,
  neighbor,
  type Position,
  START,
  tileAt,
  WALL,
} from "./grid.js";

const MIN_SIDE = 5;
const FIRST_ROOM: Position = { row: 1, col: 1 };

type Tiles = string[][];

/** The chance that a room gets one more door than it needs to be reached. */
export interface Loops {
  readonly atDeadEnd: number;
  readonly elsewhere: number;
}

/** A dead end is a trap, so none is left. */
export const USUAL_LOOPS: Loops = { atDeadEnd: 1, elsewhere: 0.15 };

export function generateMaze(size: Size, random: Random, loops = USUAL_LOOPS): string[] {
  checkSize(size, MIN_SIDE);
  const { width, height } = size;
  const tiles = Array.from({ length: oddPart(height) }, () =>
    new Array<string>(oddPart(width)).fill(WALL),
  );
  for (const room of carveTree(tiles, random)) addLoop(tiles, room, loops, random);
  stretch(tiles, size, random);
  setTile(tiles, FIRST_ROOM, START);
  setTile(tiles, { row: height - 2, col: width - 2 }, EXIT);
  return tiles.map((row) => row.join(""));
}

/** Joins every room by a depth-first walk, and returns the rooms. */
function carveTree(tiles: Tiles, random: Random): Position[] {
  const rooms = [FIRST_ROOM];
  const path = [FIRST_ROOM];
  setTile(tiles, FIRST_ROOM, FLOOR);
  while (path.length > 0) {
    const room = path[path.length - 1];
    const unvisited = innerWalls(tiles, room).filter(
      (side) => tileAt(tiles, nextRoom(room, side)) === WALL,
    );
    if (unvisited.length === 0) {
      path.pop();
      continue;
    }
    const side = random.choice(unvisited);
    const next = nextRoom(room, side);
    setTile(tiles, neighbor(room, side), FLOOR);
    setTile(tiles, next, FLOOR);
    rooms.push(next);
    path.push(next);
  }
  return rooms;
}

function addLoop(tiles: Tiles, room: Position, loops: Loops, random: Random): void {
  const walls = innerWalls(tiles, room);
  const doors = DIRECTIONS.filter((side) => tileAt(tiles, neighbor(room, side)) === FLOOR);
  const chance = doors.length === 1 ? loops.atDeadEnd : loops.elsewhere;
  if (walls.length > 0 && (chance === 1 || random.float() < chance)) {
    setTile(tiles, neighbor(room, random.choice(walls)), FLOOR);
  }
}

/** Rooms and walls fill an odd length. For an even one, a line of walls and doors is doubled. */
function stretch(tiles: Tiles, { width, height }: Size, random: Random): void {
  const lineOfWalls = (length: number): number => 2 + 2 * random.int((length - 4) / 2);
  if (height % 2 === 0) {
    const row = lineOfWalls(height);
    tiles.splice(row, 0, [...tiles[row]]);
  }
  if (width % 2 === 0) {
    const col = lineOfWalls(width);
    for (const row of tiles) row.splice(col, 0, row[col]);
  }
}

/** The sides of `room` that have a wall with another room behind it. */
function innerWalls(tiles: Tiles, room: Position): Direction[] {
  return DIRECTIONS.filter((side) => {
    const { row, col } = nextRoom(room, side);
    return tiles[row]?.[col] !== undefined && tileAt(tiles, neighbor(room, side)) === WALL;
  });
}

function nextRoom(room: Position, side: Direction): Position {
  return neighbor(neighbor(room, side), side);
}

function setTile(tiles: Tiles, { row, col }: Position, tile: string): void {
  tiles[row][col] = tile;
}

function oddPart(length: number): number {
  return length % 2 === 0 ? length - 1 : length;
}
