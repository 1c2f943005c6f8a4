import { range } from "../../core/lists.ts";

/** An order of elimination, with the multiplications that it takes and the entries that it leaves. */
export interface Ordering {
  readonly order: readonly number[];
  readonly work: number;
  readonly entries: number;
}

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** For each unknown, the set of those that it is linked to in one direction, as bits. */
class Links {
  readonly counts: Int32Array;
  readonly #words: number;
  readonly #bits: Int32Array;

  constructor(size: number) {
    this.counts = new Int32Array(size);
    this.#words = Math.ceil(size / 32);
    this.#bits = new Int32Array(size * this.#words);
  }

  set(from: number, to: number, isLinked: boolean): void {
    const at = from * this.#words + (to >> 5);
    if (Boolean(this.#bits[at] & (1 << to)) === isLinked) return;
    this.#bits[at] ^= 1 << to;
    this.counts[from] += isLinked ? 1 : -1;
  }

  of(from: number): number[] {
    const linked = [];
    for (let i = 0; i < this.#words; i++) {
      for (let word = this.#bits[from * this.#words + i]; word !== 0; word &= word - 1) {
        linked.push(32 * i + 31 - Math.clz32(word & -word));
      }
    }
    return linked;
  }

  /** Links some unknowns past the pivot, to all that the pivot is linked to. */
  bypass(pivot: number, neighbours: readonly number[]): void {
    const [bits, words] = [this.#bits, this.#words];
    const used = range(words).filter((i) => bits[pivot * words + i] !== 0);
    for (const from of neighbours) {
      for (const i of used) {
        const added = bits[pivot * words + i] & ~bits[from * words + i];
        if (added === 0) continue;
        bits[from * words + i] |= added;
        this.counts[from] += bitsIn(added);
      }
      this.set(from, pivot, false);
      this.set(from, from, false);
    }
  }
}

/**
 * Markowitz's rule: always eliminate the unknown with the fewest ways in times ways out, which keeps the
 * equations sparse. Only the pattern is followed, which is quick. Gives nothing if the work would pass `mostWork`.
 */
export function orderOf(targets: readonly (readonly number[])[], mostWork: number): Ordering | undefined {
  const [outs, ins] = [new Links(targets.length), new Links(targets.length)];
  targets.forEach((list, from) => {
    for (const to of list) {
      outs.set(from, to, to !== from);
      ins.set(to, from, to !== from);
    }
  });
  const left = range(targets.length);
  const order: number[] = [];
  const costOf = (unknown: number): number => ins.counts[unknown] * outs.counts[unknown];
  let [work, entries] = [0, 0];
  while (left.length > 0) {
    let cheapest = 0;
    for (let i = 1; i < left.length; i++) if (costOf(left[i]) < costOf(left[cheapest])) cheapest = i;
    const [pivot] = left.splice(cheapest, 1);
    // Pivots grow dearer until the rest is dense, and a dense rest costs a third of its size cubed.
    if (work + (costOf(pivot) * left.length) / 3 > mostWork) return undefined;
    work += costOf(pivot);
    entries += ins.counts[pivot] + outs.counts[pivot];
    const [before, after] = [ins.of(pivot), outs.of(pivot)];
    outs.bypass(pivot, before);
    ins.bypass(pivot, after);
    order.push(pivot);
  }
  return { order, work, entries };
}
