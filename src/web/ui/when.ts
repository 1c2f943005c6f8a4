const DAY_MS = 86_400_000;

const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** "today", "yesterday", or the date. */
export function dayOf(time: number): string {
  const days = Math.round((midnight(Date.now()) - midnight(time)) / DAY_MS);
  const year = days > 300 ? "numeric" : undefined;
  return (
    ["today", "yesterday"][days] ??
    new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short", year })
  );
}

/** A length in round figures: "3 min", "45 min", "1½ h". */
export function roughly(minutes: number): string {
  if (minutes < 29.5) return `${Math.max(1, Math.round(minutes))} min`;
  if (minutes < 87.5) return `${5 * Math.round(minutes / 5)} min`;
  const halves = Math.round(minutes / 30);
  return halves > 10 ? `${Math.round(halves / 2)} h` : `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""} h`;
}
