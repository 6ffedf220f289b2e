/** The numbers from 0 to `count - 1`: every cell of a grid, in reading order. */
export function allCells(count: number): number[] {
  const cells: number[] = new Array(count);
  for (let cell = 0; cell < count; cell++) cells[cell] = cell;
  return cells;
}

/** The column and row in `value`, if the grid has them: a pair, or an object with those fields. */
export function findInGrid(
  { width, height }: { readonly width: number; readonly height: number },
  value: unknown,
  [column, row]: readonly [string, string],
): { x: number; y: number } | undefined {
  const fields = Object(value);
  const [x, y] = fields.length === 2 ? [fields[0], fields[1]] : [fields[column], fields[row]];
  const isWithin = (at: number, size: number): boolean =>
    Number.isInteger(at) && at >= 0 && at < size;
  return isWithin(x, width) && isWithin(y, height) ? { x, y } : undefined;
}
