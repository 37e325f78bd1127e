/** Waits for something that another process brings about. `what` names it in the failure. */
export async function until<T>(what: string, look: () => T | Promise<T>, patienceMs = 25_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    const seen = await look();
    if (seen) return seen;
    await Bun.sleep(20);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Holds a route's reply back, so that a test can act at a known moment of a run. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers<void>();
  let arrived = false;
  return {
    hold: (reply: string) => async () => {
      arrived = true;
      await promise;
      return reply;
    },
    reached: () => until("the browser to reach the gate", () => arrived),
    open: () => resolve(),
  };
}
