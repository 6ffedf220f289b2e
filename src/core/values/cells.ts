/** The numbers from 0 to `count - 1`: every cell of a grid, in reading order. */
export function allCells(count: number): number[] {
  const cells: number[] = new Array(count);
  for (let cell = 0; cell < count; cell++) cells[cell] = cell;
  return cells;
}
