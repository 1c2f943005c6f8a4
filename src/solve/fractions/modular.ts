// Sparse linear equations modulo a prime. Doubles hold the sums exactly, so a row is reduced only when complete.

/** Primes under 2^20, whose products can be added up `MOST_UNKNOWNS` times within 2^53. */
export const PRIMES = [1048573, 1048571, 1048559, 1048549, 1048517, 1048507, 1048447, 1048433];
export const MOST_UNKNOWNS = 8000;

/** Some entries of a row of a matrix. */
export interface Row {
  readonly columns: Int32Array;
  readonly values: Float64Array;
}

/** A row of the two triangles into which elimination splits a matrix, and the inverse of its pivot. */
export interface Factor {
  readonly lower: Row;
  readonly upper: Row;
  readonly inverse: number;
}

export const rowOf = (entries: ReadonlyMap<number, number>): Row => ({
  columns: Int32Array.from(entries.keys()),
  values: Float64Array.from(entries.values()),
});

/** Several times as fast as `%`, which is slow for numbers past 32 bits. */
export function modulo(value: number, prime: number): number {
  const rest = value - prime * Math.round(value / prime);
  return rest < 0 ? rest + prime : rest;
}

/** By Fermat's little theorem. */
function inverseOf(value: number, prime: number): number {
  let inverse = 1;
  for (
    let [power, left] = [value, prime - 2];
    left > 0;
    [power, left] = [(power * power) % prime, left >> 1]
  ) {
    if (left & 1) inverse = (inverse * power) % prime;
  }
  return inverse;
}

function subtract(work: Float64Array, times: number, { columns, values }: Row): void {
  for (let k = 0; k < columns.length; k++) work[columns[k]] -= times * values[k];
}

/** Eliminates from a row all the unknowns before it. Gives nothing if this prime divides its pivot. */
export function factorRow(
  row: Row,
  earlier: readonly Factor[],
  work: Float64Array,
  prime: number,
): Factor | undefined {
  const [lower, upper] = [new Map<number, number>(), new Map<number, number>()];
  let pivot = 0;
  row.columns.forEach((column, k) => (work[column] = modulo(row.values[k], prime)));
  for (let column = 0; column < work.length; column++) {
    if (work[column] === 0) continue;
    const value = modulo(work[column], prime);
    work[column] = 0;
    if (column === earlier.length) pivot = value;
    else if (column > earlier.length) upper.set(column, value);
    else {
      const times = modulo(value * earlier[column].inverse, prime);
      lower.set(column, times);
      subtract(work, times, earlier[column].upper);
    }
  }
  return pivot === 0
    ? undefined
    : { lower: rowOf(lower), upper: rowOf(upper), inverse: inverseOf(pivot, prime) };
}

function dot({ columns, values }: Row, vector: Float64Array): number {
  let total = 0;
  for (let k = 0; k < columns.length; k++) total += values[k] * vector[columns[k]];
  return total;
}

/** Turns the right-hand side into the solution. */
export function solveFactored(factors: readonly Factor[], vector: Float64Array, prime: number): void {
  for (let i = 0; i < factors.length; i++)
    vector[i] = modulo(vector[i] - dot(factors[i].lower, vector), prime);
  for (let i = factors.length - 1; i >= 0; i--) {
    vector[i] = modulo(modulo(vector[i] - dot(factors[i].upper, vector), prime) * factors[i].inverse, prime);
  }
}
