/** Solves `matrix * x = b` for a symmetric, positive-definite matrix, by factoring it once. */
export class Cholesky {
  /** The triangle that gives the matrix when multiplied by its own transpose. */
  readonly #lower: Float64Array[] = [];

  constructor(matrix: readonly Float64Array[]) {
    const lower = this.#lower;
    for (let row = 0; row < matrix.length; row++) {
      lower.push(new Float64Array(row + 1));
      for (let column = 0; column <= row; column++) {
        let rest = matrix[row][column];
        for (let k = 0; k < column; k++) rest -= lower[row][k] * lower[column][k];
        lower[row][column] = row === column ? Math.sqrt(rest) : rest / lower[column][column];
      }
    }
  }

  solve(b: readonly number[]): number[] {
    const lower = this.#lower;
    const x = [...b];
    for (let row = 0; row < x.length; row++) {
      for (let k = 0; k < row; k++) x[row] -= lower[row][k] * x[k];
      x[row] /= lower[row][row];
    }
    for (let row = x.length - 1; row >= 0; row--) {
      x[row] /= lower[row][row];
      for (let k = 0; k < row; k++) x[k] -= lower[row][k] * x[row];
    }
    return x;
  }
}
