// The vector arithmetic of BiCGSTAB, fused so that each step passes over memory once. See `converge.ts`.

/** The shadow residual is noise that repeats, so it stays in the cache and costs no memory. */
const SHADOW_BYTES = 1 << 14;
const SHADOW = memory.data(SHADOW_BYTES, 16);
let noise: u32 = 1;
for (let at = 0; at < SHADOW_BYTES; at += 8) {
  noise = noise * 1664525 + 1013904223;
  store<f64>(SHADOW + at, f64(noise) / f64(u32.MAX_VALUE));
}

const PRODUCTS = memory.data(48, 16);

function shadowAt(at: usize): v128 {
  return v128.load(at & (SHADOW_BYTES - 1), SHADOW);
}

export function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** Of the vector that `subtract` or `fullStep` last made, its product with 0: the shadow, 1: itself, 2: `a`. */
export function product(which: i32): f64 {
  return load<f64>(which << 4, PRODUCTS) + load<f64>(which << 4, PRODUCTS + 8);
}

/** into = a - b */
export function subtract(into: usize, a: usize, b: usize, bytes: usize): void {
  let withShadow = f64x2.splat(0);
  let withItself = withShadow;
  let withA = withShadow;
  for (let at: usize = 0; at < bytes; at += 16) {
    const first = v128.load(a + at);
    const difference = f64x2.sub(first, v128.load(b + at));
    v128.store(into + at, difference);
    withShadow = plusProduct(withShadow, difference, shadowAt(at));
    withItself = plusProduct(withItself, difference, difference);
    withA = plusProduct(withA, difference, first);
  }
  v128.store(PRODUCTS, withShadow);
  v128.store(PRODUCTS, withItself, 16);
  v128.store(PRODUCTS, withA, 32);
}

/** v = p = r + beta (p - omega v) */
export function aim(p: usize, v: usize, r: usize, beta: f64, omega: f64, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const kept = plusProduct(v128.load(p + at), f64x2.splat(-omega), v128.load(v + at));
    const direction = plusProduct(v128.load(r + at), f64x2.splat(beta), kept);
    v128.store(p + at, direction);
    v128.store(v + at, direction);
  }
}

/** t = r = r - alpha v */
export function halfStep(r: usize, t: usize, v: usize, alpha: f64, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const residual = plusProduct(v128.load(r + at), f64x2.splat(-alpha), v128.load(v + at));
    v128.store(r + at, residual);
    v128.store(t + at, residual);
  }
}

/** x += alpha p + omega r, then r -= omega t. Gives the largest entry of r. */
export function fullStep(x: usize, r: usize, p: usize, t: usize, alpha: f64, omega: f64, bytes: usize): f64 {
  let withShadow = f64x2.splat(0);
  let largest = withShadow;
  for (let at: usize = 0; at < bytes; at += 16) {
    const half = v128.load(r + at);
    const step = plusProduct(f64x2.mul(f64x2.splat(alpha), v128.load(p + at)), f64x2.splat(omega), half);
    v128.store(x + at, f64x2.add(v128.load(x + at), step));
    const residual = plusProduct(half, f64x2.splat(-omega), v128.load(t + at));
    v128.store(r + at, residual);
    withShadow = plusProduct(withShadow, residual, shadowAt(at));
    largest = f64x2.pmax(largest, f64x2.abs(residual));
  }
  v128.store(PRODUCTS, withShadow);
  return max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1));
}
