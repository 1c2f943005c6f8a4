import { useEffect, useState } from "react";
import { hashText } from "../../../core/chance.ts";
import { range } from "../../../core/lists.ts";

/** Goes from 0 to 1 in so many milliseconds, frame by frame. Give its component a new key to run it again. */
export function useProgress(ms: number): number {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    if (ms === 0) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const now = Math.min(1, (performance.now() - start) / ms);
      setProgress(now);
      if (now < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [ms]);
  return ms === 0 ? 1 : progress;
}

/** A number from -1 to 1 that looks random but stays put between renders, so that no two things lie alike. */
export const scatter = (...keys: readonly (string | number)[]): number => hashText(keys.join()) / 2 ** 31 - 1;

/** Where the i-th of `count` things lies when they are spread evenly over a disc of radius 1. */
export function onDisc(i: number, count: number): [x: number, y: number] {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const radius = Math.sqrt((i + 0.5) / count);
  return [radius * Math.cos(i * goldenAngle), radius * Math.sin(i * goldenAngle)];
}

/** Where the fruit that is left hangs on a disc. It is picked from all over, and the rest stays where it was. */
export const hanging = (left: number, places: number): [x: number, y: number][] =>
  range(places)
    .sort((a, b) => scatter(a) - scatter(b))
    .slice(0, left)
    .map((i) => onDisc(i, places));
