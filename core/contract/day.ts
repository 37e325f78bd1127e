/** Today in the user's time zone, as the UTC times at which it starts and the next day does. */
export function localDay(now: Date = new Date()): { from: string; to: string } {
  const midnight = (daysAhead: number): string =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead).toISOString();
  return { from: midnight(0), to: midnight(1) };
}
