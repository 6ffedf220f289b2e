/** The numbers from 0 to `count - 1`: every cell of a grid, in reading order. */
export function allCells(count: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < count; cell++) cells.push(cell);
  return cells;
}
