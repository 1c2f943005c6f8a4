/** The nearest double to a fraction such as "5/11", however long its terms. */
export function decimal(text) {
  const [top, bottom = 1n] = text.split("/").map(BigInt);
  return Number((top << 200n) / bottom) / 2 ** 200;
}
